#include "teaching/insights/turning_point.h"

#include "teaching/insights/habits.h"

namespace champion::insights {

std::optional<std::size_t> turning_point_in(const PlayedGame& game) {
    constexpr int holdable_standing = 40;
    if (!game.digest || !game.is_finished() || game.is_won()) {
        return std::nullopt;
    }
    const Digest& digest = *game.digest;
    std::optional<std::size_t> last_won;
    std::optional<std::size_t> last_holdable;
    for (std::size_t ply = digest.first_ply_of(game.side); ply <= digest.plies(); ply += 2) {
        const Turn& turn = digest.turns[ply];
        // A win that lay in one tactic is a mistake to be practised, and no game to be played.
        const bool was_won_before = ply >= 2 &&
                                    digest.turns[ply - 2].standing >= winning_standing &&
                                    digest.standing_of(game.side, ply - 1) >= winning_standing;
        if (turn.standing >= winning_standing && was_won_before) {
            last_won = ply;
        }
        if (turn.standing >= holdable_standing && phase_of(turn.stage) == coach::Phase::endgame) {
            last_holdable = ply;
        }
    }
    return last_won || !game.is_lost() ? last_won : last_holdable;
}

} // namespace champion::insights
