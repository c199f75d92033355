// Engines of a few lines of shell, for seeing how a match copes with each way of misbehaving.
#pragma once

#include "engines/arena/engine_player.h"

namespace champion::test {

/// Moves a knight out and back, in a game from the usual start.
inline constexpr const char* shuffle =
    R"(set -- g1f3 g8f6 f3g1 f6g8; shift $((plies % 4)); echo bestmove $1)";

/// Runs `on_go` for each `go`, with the length of the game in $plies.
inline arena::Entry fake_engine(const std::string& name, const std::string& on_go) {
    return {{"/bin/sh", "-c",
             R"(
        while read -r line; do
            set -- $line
            case $1 in
            uci) echo id name )" +
                 name + R"(; echo option name Style type string; echo uciok;;
            isready) echo readyok;;
            position) plies=$(($# > 2 ? $# - 3 : 0));;
            go) )" +
                 on_go + R"(;;
            esac
        done)"}};
}

} // namespace champion::test
