// The review of a whole game. It owns no engine: it hands out searches, which any number of engines
// may do at once, and its result does not depend on the order of their answers.
//
// Every position gets a quick look. Those around a move that seems bad get a longer one. Where that
// confirms a mistake, a last search asks whether the best move was the only good one.
#pragma once

#include "coach/appraisal.h"
#include "uci/client.h"

namespace champion::coach {

/// Searches of our engine at full strength, each from a clean slate.
uci::Request search_of(const Line& game, Variant variant, std::uint64_t nodes);

/// The answer's last word, with a variation that starts with its move.
uci::Info opinion_in(const uci::Answer& answer);

class Review {
public:
    /// The game is cut short at a pass. Tickets count up from `first_ticket`.
    Review(const Line& game, Variant variant, Pupil pupil = std::nullopt,
           std::uint64_t first_ticket = 0);

    /// Empty if there is nothing to ask until more answers have come.
    std::optional<uci::Request> next_search();

    /// One that was not asked for is ignored.
    void hear(const uci::Answer& answer);

    /// The searches that are out will not be answered, and are to be asked again.
    void take_back_searches() { asked_.clear(); }

    bool is_finished() const { return asked_.empty() && !next_step(); }

    /// From 0 to 1.
    double progress() const;

    const Line& game() const { return game_; }
    std::size_t plies() const { return game_.moves().size(); }

    /// Of the position after that many plies, for its side to move.
    const std::optional<uci::Info>& opinion(std::size_t ply) const { return looks_[ply].opinion; }

    /// White's.
    std::optional<double> chance(std::size_t ply) const;

    /// Of the move that is made in that position.
    const std::optional<Appraisal>& appraisal(std::size_t ply) const {
        return looks_[ply].appraisal;
    }
    bool has_one_solution(std::size_t ply) const;

    /// Empty until every position has been looked at.
    ByColor<std::optional<double>> accuracy() const;

    /// The plies of up to three moves that did most to decide the game, in their order.
    std::vector<std::size_t> turning_points() const;

private:
    enum class Depth : std::uint8_t { quick, close, second_best };

    struct Step {
        std::size_t ply;
        Depth depth;

        bool operator==(const Step&) const = default;
    };

    struct Look {
        std::optional<uci::Info> opinion;
        bool is_close = false;
        bool is_suspect = false; // Whether the move looked bad at first.
        std::optional<uci::Info> first_opinion;
        std::optional<uci::Score> second_best;
        std::optional<Appraisal> appraisal;
    };

    std::optional<Step> next_step() const;
    bool is_wanted(Step step) const;
    void appraise_move(std::size_t ply);

    Line game_;
    Variant variant_;
    Pupil pupil_;
    std::size_t book_plies_ = 0;
    std::vector<Look> looks_;
    std::uint64_t next_ticket_;
    std::map<uci::Ticket, Step> asked_;
};

} // namespace champion::coach
