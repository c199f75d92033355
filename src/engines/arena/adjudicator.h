// Ends a game early when both engines have agreed for a while on how it will end.
#pragma once

#include "chess/analysis/score.h"
#include "chess/arbiter/ending.h"

namespace champion::arena {

class Adjudicator {
public:
    static constexpr int winning_centipawns = 700;
    static constexpr int plies_winning = 6;
    static constexpr int level_centipawns = 10;
    static constexpr int plies_level = 16;
    static constexpr int draws_from_ply = 70;

    /// Hears the score that `mover` gave with its move, if it gave one.
    Result hear(Color mover, std::optional<analysis::Score> score);

private:
    int plies_ = 0;
    int level_for_ = 0;
    ByColor<int> winning_for_{};
};

} // namespace champion::arena
