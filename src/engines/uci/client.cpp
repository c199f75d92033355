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

Client::Client(Instant now) : deadline_(now + patience_at_start) {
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

bool Client::offers(std::string_view option) const {
    return options_.contains(lower_case(option));
}

void Client::receive_greeting(std::span<const std::string_view> words, Instant now) {
    const bool named = words.size() > 2 && words[1] == "name";
    if (words[0] == "id" && named) {
        name_ = fmt::format("{}", fmt::join(words.subspan(2), " "));
    } else if (words[0] == "option" && named) {
        const auto type = std::ranges::find(words, "type");
        const std::string name = fmt::format("{}", fmt::join(words.begin() + 2, type, " "));
        options_[lower_case(name)].name = name;
    } else if (words[0] == "uciok") {
        enter(State::idle);
        start_waiting_request(now);
    }
}

void Client::receive_search(std::span<const std::string_view> words, Instant now) {
    if (words[0] == "info" && running_) {
        if (auto info = parse_info(words.subspan(1), running_->game.position())) {
            last_info_ = info->rank == 1 ? info : last_info_;
            news_.emplace_back(Thought{running_->ticket, std::move(*info)});
        }
    } else if (words[0] == "bestmove") {
        if (const auto request = std::exchange(running_, std::nullopt)) {
            const std::string_view text = words.size() > 1 ? words[1] : "";
            const auto move = parse_uci_move(request->game.position(), text);
            if (!move) {
                fail({Fault::Kind::illegal_move, excerpt(text)});
                return;
            }
            news_.emplace_back(Answer{request->ticket, *move, last_info_, name_});
        }
        enter(State::idle);
        start_waiting_request(now);
    }
}

void Client::start_waiting_request(Instant now) {
    if (state_ != State::idle || !waiting_) {
        return;
    }
    const bool settings_changed = send_settings(*waiting_);
    const bool new_game = std::exchange(new_game_, false);
    if (new_game) {
        send("ucinewgame");
    }
    if (settings_changed || new_game) {
        send("isready");
        enter(State::preparing, now + patience_at_start);
        return;
    }

    running_ = std::exchange(waiting_, std::nullopt);
    last_info_.reset();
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
        settings[lower_case(name)] = value.substr(0, value.find('\n'));
    }
    settings["uci_chess960"] = request.variant == Variant::chess960 ? "true" : "false";
    bool changed = false;
    for (const auto& [key, value] : settings) {
        if (const auto option = options_.find(key);
            option != options_.end() && option->second.value != value) {
            option->second.value = value;
            send(fmt::format("setoption name {} value {}", option->second.name, value));
            changed = true;
        }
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
