// One variation that an engine has found, and how far its search had got.
#pragma once

#include "chess/analysis/score.h"
#include "chess/rules/move.h"
#include "core/base/time.h"

#include <array>
#include <optional>
#include <vector>

namespace champion::analysis {

struct Info {
    int depth = 0;
    int selective_depth = 0;
    int rank = 1; ///< 1 for the best variation, 2 for the next: UCI's `multipv`.
    Score score;
    std::optional<std::array<int, 3>> win_draw_loss; ///< In thousandths.
    std::uint64_t nodes = 0;
    std::uint64_t table_hits = 0;
    int hash_full = 0; ///< In thousandths.
    Duration time{};
    std::vector<Move> variation;

    bool operator==(const Info&) const = default;
};

} // namespace champion::analysis
