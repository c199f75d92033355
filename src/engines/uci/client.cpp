#include "engines/uci/client.h"

#include "chess/notation/uci_move.h"
#include "core/base/text.h"
#include "engines/uci/position_command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace champion::uci {
namespace {

/// The longest that the limits allow, if they set a time.
std::optional<Duration> time_allowed(const Request& request) {
    const analysis::Limits& limits = request.limits;
    if (limits.infinite || limits.ponder) {
        return std::nullopt;
    }
    return limits.move_time ? limits.move_time : limits.time[request.game.position().turn()];
}

} // namespace

Client::Client(Instant now, Start start)
    : deadline_(start == Start::timed ? std::optional(now + patience_at_start) : std::nullopt),
      start_(start) {
    send("uci");
}

void Client::search(Request request, Instant now) {
    cancel(now);
    new_game_ = new_game_ || request.new_game;
    waiting_ = std::move(request);
    start_waiting_request(now);
}

void Client::hurry(Instant now) {
    if (waiting_) {
        hurried_ = true;
    } else {
        stop(now);
    }
}

void Client::cancel(Instant now) {
    waiting_.reset();
    running_.reset();
    hurried_ = false;
    std::erase_if(news_, [](const News& item) { return !std::holds_alternative<Fault>(item); });
    stop(now);
}

void Client::receive(std::string_view line, Instant now) {
    const auto words = words_of(line);
    if (words.empty()) {
        return;
    }
    if (state_ == State::greeting) {
        receive_greeting(words, now);
    } else if (state_ == State::preparing && words[0] == "readyok") {
        enter(State::idle);
        start_waiting_request(now);
    } else if (state_ == State::searching || state_ == State::stopping) {
        receive_search(words, now);
    }
}

void Client::check_deadline(Instant now) {
    if (!deadline_ || now < *deadline_) {
        return;
    }
    if (state_ == State::searching) {
        stop(now);
    } else {
        fail({Fault::Kind::silent});
    }
}

void Client::receive_greeting(std::span<const std::string_view> words, Instant now) {
    constexpr std::size_t most_options = 1000;
    if (words[0] == "id" && words.size() > 2 && words[1] == "name") {
        greeting_.name = fmt::format("{}", fmt::join(words.subspan(2), " "));
    } else if (words[0] == "option") {
        if (auto option = parse_option(words);
            option && greeting_.options.size() < most_options && !offers(option->name)) {
            greeting_.options.push_back(std::move(*option));
        }
    } else if (words[0] == "uciok") {
        enter(State::idle);
        start_waiting_request(now);
    }
}

void Client::receive_search(std::span<const std::string_view> words, Instant now) {
    if (words[0] == "info" && running_) {
        auto info = parse_info(words.subspan(1), running_->game.position());
        if (info && has_overrun(*info)) {
            has_overrun_ = true;
            stop(now);
        } else if (info && !has_overrun_) {
            last_info_ = info->rank == 1 ? info : last_info_;
            news_.emplace_back(Thought{running_->ticket, std::move(*info), greeting_.name});
        }
    } else if (words[0] == "bestmove") {
        if (const auto request = std::exchange(running_, std::nullopt)) {
            const std::string_view text = words.size() > 1 ? words[1] : "";
            const auto move = parse_uci_move(request->game.position(), text);
            if (!move) {
                fail({Fault::Kind::illegal_move, excerpt(text)});
                return;
            }
            news_.emplace_back(Answer{request->ticket,
                                      has_overrun_ ? last_info_->variation.front() : *move,
                                      last_info_, greeting_.name});
        }
        enter(State::idle);
        start_waiting_request(now);
    }
}

/// Many engines take no notice of a limit on nodes. They are held to what they had found near it.
bool Client::has_overrun(const analysis::Info& info) const {
    const auto limit = running_->limits.nodes;
    return limit && info.nodes / 2 > *limit && last_info_ && !last_info_->variation.empty();
}

void Client::start_waiting_request(Instant now) {
    if (state_ != State::idle || !waiting_) {
        return;
    }
    if (waiting_->variant == Variant::chess960 && !offers("UCI_Chess960")) {
        fail({Fault::Kind::lacks_chess960});
        return;
    }
    const bool settings_changed = send_settings(*waiting_);
    const bool new_game = std::exchange(new_game_, false);
    if (new_game) {
        send("ucinewgame");
    }
    if (settings_changed || new_game) {
        send("isready");
        enter(State::preparing,
              start_ == Start::timed ? std::optional(now + patience_while_loading) : std::nullopt);
        return;
    }

    running_ = std::exchange(waiting_, std::nullopt);
    last_info_.reset();
    has_overrun_ = false;
    send(position_command(running_->game, running_->variant));
    send(go_command(running_->limits, running_->variant));
    news_.emplace_back(Started{running_->ticket});
    const auto allowed = time_allowed(*running_);
    enter(State::searching, allowed ? std::optional(now + *allowed + patience / 4) : std::nullopt);
    if (std::exchange(hurried_, false)) {
        stop(now);
    }
}

bool Client::send_settings(const Request& request) {
    // One value for each option, however its name is spelt: two would undo each other for ever.
    OptionValues settings;
    for (const auto& [name, value] : request.settings) {
        settings[lower_case(name)] = value;
    }
    settings["uci_chess960"] = request.variant == Variant::chess960 ? "true" : "false";
    bool changed = false;
    for (const auto& [key, wanted] : settings) {
        const Option* option = greeting_.option(key);
        const auto value = option != nullptr ? option->nearest_to(wanted) : std::nullopt;
        if (!value || (sent_.contains(key) && sent_[key] == *value)) {
            continue;
        }
        sent_[key] = *value;
        send("setoption name " + option->name +
             (option->type == Option::Type::button ? "" : " value " + *value));
        changed = true;
    }
    return changed;
}

void Client::stop(Instant now) {
    if (state_ == State::searching) {
        send("stop");
        enter(State::stopping, now + patience);
    }
}

void Client::enter(State state, std::optional<Instant> deadline) {
    state_ = state;
    deadline_ = deadline;
}

void Client::fail(Fault fault) {
    enter(State::broken);
    news_.emplace_back(std::move(fault));
}

} // namespace champion::uci
