#include "teaching/lessons/marking.h"

namespace champion::lessons {

bool meets_goal(Exercise::Goal goal, analysis::Score move, analysis::Score best,
                std::size_t moves_left) {
    using Goal = Exercise::Goal;
    constexpr int decisive = 400; // Beyond this, one win is as good as another.
    const int ours = move.centipawns();
    const int most = best.centipawns();
    switch (goal) {
    case Goal::mate:
        return move.unit == analysis::Score::Unit::mate && move.value > 0 &&
               std::cmp_less_equal(move.value, moves_left);
    case Goal::win: return ours >= 150 && ours >= std::min(most - 120, decisive);
    case Goal::draw: return ours >= -80;
    case Goal::best: return ours >= std::min(most - 45, 2 * decisive);
    case Goal::line: break;
    }
    return ours >= std::min(most - 100, decisive);
}

} // namespace champion::lessons
