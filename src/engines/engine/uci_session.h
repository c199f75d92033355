// The engine's side of a conversation in UCI.
#pragma once

#include "engines/engine/engine.h"

#include <span>

namespace champion::engine {

class UciSession {
public:
    /// `send` is given whole lines, one at a time, from any thread.
    explicit UciSession(std::function<void(const std::string&)> send);

    /// Never waits for a search. Returns false after `quit`.
    bool receive(std::string_view line);

    /// Until the running search has given its move.
    void wait() { engine_.wait(); }

private:
    using Words = std::span<const std::string_view>;

    bool obey(std::string_view command, Words words);
    void introduce();
    void set_option(Words words);
    void set_position(Words words);
    void go(Words words);
    void say(const std::string& line);
    void remark(const std::string& text) { say("info string " + text); }

    std::function<void(const std::string&)> send_;
    std::mutex sending_;
    Options options_;
    std::optional<Line> game_ = Line(); // Empty after a `position` that was refused.
    Engine engine_;
};

} // namespace champion::engine
