// Searches of checks and captures alone. They take a fiftieth of the time of a glance by the
// engine, so hundreds of positions can be sifted for each move of a game.
#pragma once

#include "chess/rules/position.h"

#include <vector>

namespace champion::mining {

/// The shortest line in which the side to move mates or wins material, by at most three checks and
/// a last blow. It must first win back what it has just `lost`, in hundredths of a pawn. The line
/// is empty if there is none.
std::vector<Move> forcing_win(const Position& position, int lost);

/// A capture that is no check and seems to win nothing, with the checks that follow if it is taken
/// back. The opponent may well have something better than taking back.
std::vector<Move> win_by_sacrifice(const Position& position);

} // namespace champion::mining
