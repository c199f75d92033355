// The record of a game.
#pragma once

#include "chess/arbiter/ending.h"
#include "chess/game/game_tree.h"
#include "chess/game/tags.h"

namespace champion {

struct Game {
    Tags tags; ///< The members below outrank any tags for the same things.
    GameTree tree;
    Variant variant = Variant::standard;
    Result result = Result::unfinished;

    bool operator==(const Game&) const = default;
};

/// "1-0", "0-1", "1/2-1/2" or "*".
constexpr std::string_view score_text(Result result) {
    return Table<Result, std::string_view, 4>{"*", "1-0", "0-1", "1/2-1/2"}[result];
}

} // namespace champion
