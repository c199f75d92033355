#include "engines/arena/adjudicator.h"

namespace champion::arena {

Result Adjudicator::hear(Color mover, std::optional<analysis::Score> score) {
    ++plies_;
    level_for_ = score && std::abs(score->centipawns()) <= level_centipawns ? level_for_ + 1 : 0;
    for (const Color side : both_colors) {
        const int sign = side == mover ? 1 : -1;
        const bool winning = score && sign * score->centipawns() >= winning_centipawns;
        winning_for_[side] = winning ? winning_for_[side] + 1 : 0;
        if (winning_for_[side] >= plies_winning) {
            return win_for(side);
        }
    }
    return plies_ >= draws_from_ply && level_for_ >= plies_level ? Result::draw
                                                                 : Result::unfinished;
}

} // namespace champion::arena
