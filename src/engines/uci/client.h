// Our side of a conversation with an engine. It reads no clock and owns no pipe: its owner brings
// it lines and the time, and carries away what it has to say.
//
// At most one `go` is outstanding. An abandoned search is drained to its `bestmove` before the next
// starts, so an answer can never be taken for that of a later question.
#pragma once

#include "chess/rules/line.h"
#include "engines/uci/engine_setup.h"
#include "engines/uci/fault.h"
#include "engines/uci/info.h"
#include "engines/uci/limits.h"
#include "engines/uci/option.h"

#include <map>
#include <utility>
#include <variant>

namespace champion::uci {

/// Names one request, so that whoever asked can tell a stale answer.
enum class Ticket : std::uint64_t {};

struct Request {
    Ticket ticket{};
    Line game;
    Variant variant = Variant::standard;
    analysis::Limits limits;
    /// Each holds until it is changed. One that is not on offer is left out, and one that is out of
    /// range is brought within it.
    OptionValues settings;
    bool new_game = false;
};

/// The `go` has been sent, so the engine's clock may start.
struct Started {
    Ticket ticket;
};

struct Thought {
    Ticket ticket;
    analysis::Info info;
    std::string engine; ///< The name that it gave itself.
};

struct Answer {
    Ticket ticket;
    Move move;                          ///< Legal.
    std::optional<analysis::Info> info; ///< The last word on the best variation.
    std::string engine;                 ///< The name that it gave itself.
};

using News = std::variant<Started, Thought, Answer, Fault>;

class Client {
public:
    static constexpr Duration patience_at_start = 10s;
    static constexpr Duration patience_while_loading = 5min;
    static constexpr Duration patience = 2s;

    /// A slow start needs no deadline where the user can see it and cancel it.
    enum class Start : std::uint8_t { timed, watched };

    /// Greets an engine that has just been started.
    explicit Client(Instant now, Start start = Start::timed);

    /// Replaces any earlier request. The position must have a legal move.
    void search(Request request, Instant now);

    /// Asks for the best move so far.
    void hurry(Instant now);

    /// Gives up the request. Nothing more is heard of it.
    void cancel(Instant now);

    void receive(std::string_view line, Instant now);

    /// When `check_deadline` must next be called, if no line comes first.
    std::optional<Instant> deadline() const { return deadline_; }
    void check_deadline(Instant now);

    /// What to write to the engine.
    std::string take_output() { return std::exchange(output_, {}); }
    std::vector<News> take_news() { return std::exchange(news_, {}); }

    bool has_been_greeted() const { return state_ != State::greeting && state_ != State::broken; }
    /// It has yet to greet us, or to say that it is ready.
    bool is_loading() const { return state_ == State::greeting || state_ == State::preparing; }
    const Greeting& greeting() const { return greeting_; }
    const std::string& engine_name() const { return greeting_.name; }
    bool offers(std::string_view option) const { return greeting_.option(option) != nullptr; }

private:
    enum class State : std::uint8_t { greeting, idle, preparing, searching, stopping, broken };

    void receive_greeting(std::span<const std::string_view> words, Instant now);
    void receive_search(std::span<const std::string_view> words, Instant now);
    bool has_overrun(const analysis::Info& info) const;
    void start_waiting_request(Instant now);
    bool send_settings(const Request& request);
    void stop(Instant now);
    void send(const std::string& line) { output_ += line + '\n'; }
    void enter(State state, std::optional<Instant> deadline = std::nullopt);
    void fail(Fault fault);

    State state_ = State::greeting;
    std::optional<Instant> deadline_;
    Start start_;
    Greeting greeting_;
    OptionValues sent_; // The last value of each option.
    std::optional<Request> waiting_;
    std::optional<Request> running_; // Empty while an abandoned search drains.
    bool hurried_ = false;
    bool has_overrun_ = false;
    bool new_game_ = false; // Outlives a request that is replaced before it starts.
    std::optional<analysis::Info> last_info_;
    std::string output_;
    std::vector<News> news_;
};

} // namespace champion::uci
