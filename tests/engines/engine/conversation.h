// The engine in this process, spoken to in UCI.
#pragma once

#include "core/base/text.h"
#include "engines/engine/uci_session.h"
#include "engines/uci/position_command.h"

namespace champion::test {

class Conversation {
public:
    using Lines = std::vector<std::string>;

    /// Sends the lines, and waits for nothing.
    void say(std::string_view lines) {
        for (const std::string_view line : split(lines, '\n')) {
            session_.receive(line);
        }
    }

    /// What the engine has said since it was last heard.
    Lines hear() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(said_, {});
    }

    /// Waits until a line that is yet to be heard holds `text`.
    bool await(std::string_view text) {
        std::unique_lock lock(mutex_);
        return spoke_.wait_for(lock, 2min, [&] {
            return std::ranges::any_of(said_, [&](const std::string& line) {
                return line.find(text) != std::string::npos;
            });
        });
    }

    /// Sends the lines, and hears all that is said until any search is over.
    Lines ask(std::string_view lines) {
        say(lines);
        session_.wait();
        return hear();
    }

    std::string best_move(std::string_view lines) {
        return std::string(words_of(ask(lines).back()).at(1));
    }

    /// Every variation that is reported in a search of `game`.
    std::vector<analysis::Info> analyse(const Line& game, const std::string& go) {
        std::vector<analysis::Info> infos;
        for (const std::string& line :
             ask(uci::position_command(game, Variant::standard) + '\n' + go)) {
            if (const auto info = uci::parse_info(words_of(line), game.position())) {
                infos.push_back(*info);
            }
        }
        return infos;
    }

private:
    std::mutex mutex_;
    std::condition_variable spoke_;
    Lines said_;
    engine::UciSession session_{[this](const std::string& line) {
        const std::scoped_lock lock(mutex_);
        said_.push_back(line);
        spoke_.notify_all();
    }};
};

} // namespace champion::test
