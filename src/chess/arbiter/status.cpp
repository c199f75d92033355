#include "chess/arbiter/status.h"

namespace champion {

GameStatus status_of(const Line& game) {
    GameStatus status{.ending = ending_of(game)};
    for (const Color side : both_colors) {
        status.chances[side] = can_mate(game.position(), side);
    }
    const bool is_stalemate = status.ending && status.ending->reason == Ending::Reason::stalemate;
    if (!is_stalemate && std::ranges::all_of(status.chances, &MatingChance::is_ruled_out)) {
        status.ending = {Ending::Reason::dead_position, Result::draw};
    }
    if (!status.ending) {
        status.claims = open_claims(game);
    }
    return status;
}

} // namespace champion
