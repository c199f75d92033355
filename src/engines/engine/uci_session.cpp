#include "engines/engine/uci_session.h"

#include "chess/notation/uci_move.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "engines/uci/position_command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace champion::engine {
namespace {

/// The text from the first word to the last, with its own spacing: a path may depend on that.
std::string_view text_of(std::span<const std::string_view> words) {
    return words.empty() ? std::string_view()
                         : std::string_view(words.front().begin(), words.back().end());
}

std::string best_move_line(Move best, Move reply, Variant variant) {
    return "bestmove " + to_uci(best, variant) + (reply ? " ponder " + to_uci(reply, variant) : "");
}

} // namespace

UciSession::UciSession(std::function<void(const std::string&)> send)
    : send_(std::move(send)),
      engine_({
          [this](const analysis::Info& info, Variant variant) {
              say(uci::info_line(info, variant));
          },
          [this](Move best, Move reply, Variant variant) {
              say(best_move_line(best, reply, variant));
          },
          [this](const std::string& text) { remark(text); },
      }) {}

bool UciSession::receive(std::string_view line) {
    // The protocol asks that unknown words before a command be skipped.
    const auto words = words_of(line);
    for (Words rest = words; !rest.empty(); rest = rest.subspan(1)) {
        if (rest.front() == "quit") {
            return false;
        }
        if (obey(rest.front(), rest.subspan(1))) {
            break;
        }
        if (rest.size() == words.size()) {
            remark(fmt::format("unknown command '{}'", excerpt(rest.front())));
        }
    }
    return true;
}

bool UciSession::obey(std::string_view command, Words words) {
    if (command == "uci") {
        introduce();
    } else if (command == "isready") {
        say("readyok");
    } else if (command == "setoption") {
        set_option(words);
    } else if (command == "ucinewgame") {
        game_ = Line();
        engine_.new_game();
    } else if (command == "position") {
        set_position(words);
    } else if (command == "go") {
        go(words);
    } else if (command == "stop") {
        engine_.stop();
    } else if (command == "ponderhit") {
        engine_.ponder_hit();
    } else {
        return command == "debug" || command == "register";
    }
    return true;
}

void UciSession::introduce() {
    say(fmt::format("id name Champion {}", version()));
    say("id author The Champion Chess project");
    for (const std::string& line : option_lines()) {
        say(line);
    }
    say("uciok");
}

void UciSession::set_option(Words words) {
    if (words.empty() || words.front() != "name") {
        remark("setoption: expected 'name'");
        return;
    }
    const auto value = std::ranges::find(words, "value");
    const std::string name = fmt::format("{}", fmt::join(words.begin() + 1, value, " "));
    const auto set = engine::set_option(
        options_, name, value == words.end() ? "" : text_of({value + 1, words.end()}));
    if (set) {
        engine_.configure(options_);
    } else {
        remark(set.error());
    }
}

void UciSession::set_position(Words words) {
    auto game =
        uci::parse_position(words, options_.chess960 ? Variant::chess960 : Variant::standard);
    if (game) {
        game_ = std::move(*game);
    } else {
        game_.reset();
        remark(game.error());
    }
}

void UciSession::go(Words words) {
    if (!game_) { // A move for some earlier position might be legal in theirs, and be played.
        engine_.stop();
        engine_.wait();
        remark("go: there is no position, because the last one was refused");
        say(best_move_line(Move{}, Move{}, Variant::standard));
        return;
    }
    std::vector<std::string> complaints;
    const analysis::Limits limits = uci::parse_go(words, game_->position(), complaints);
    for (const std::string& complaint : complaints) {
        remark(complaint);
    }
    engine_.go(*game_, limits);
}

void UciSession::say(const std::string& line) {
    const std::scoped_lock lock(sending_);
    send_(line);
}

} // namespace champion::engine
