// The part of a game in which a move is made. Endings are told apart by the pieces that are left.
#pragma once

#include "teaching/coach/summary.h"

namespace champion::insights {

enum class Stage : std::uint8_t {
    opening,
    middlegame,
    pawn_ending,
    rook_ending,
    minor_ending, ///< Only bishops and knights are left.
    queen_ending,
    mixed_ending,
};
inline constexpr std::size_t stage_count = 7;

constexpr coach::Phase phase_of(Stage stage) {
    return stage < Stage::pawn_ending ? static_cast<coach::Phase>(stage) : coach::Phase::endgame;
}

/// One for each position of the game, the last included.
std::vector<Stage> stages_of(const Line& game);

/// "A rook ending"
Message name_of(Stage stage);

} // namespace champion::insights
