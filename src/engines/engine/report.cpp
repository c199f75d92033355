#include "engines/engine/report.h"

#include <cmath>

namespace champion::engine {
namespace {

// In self-play middlegames at 4,000 nodes a move, the side with this score wins half the time, and
// the odds change by e for each `score_spread` more. It is reported as one pawn, as other engines
// do.
constexpr double even_odds_score = 170;
constexpr double score_spread = 165;
constexpr int certain_win_centipawns = 20'000;

analysis::Score reported_score(const Variation& variation) {
    using Unit = analysis::Score::Unit;
    const Score score = variation.depth > 0 ? variation.score : drawn;
    const int sign = score > 0 ? 1 : -1;
    if (!is_decided(score)) {
        return {Unit::centipawns, static_cast<int>(std::lround(score * 100 / even_odds_score))};
    }
    if (std::abs(score) >= slowest_mate) {
        return {Unit::mate, sign * (mate - std::abs(score) + 1) / 2};
    }
    return {Unit::centipawns, sign * certain_win_centipawns};
}

std::array<int, 3> chances(analysis::Score score) {
    const auto wins = [](double centipawns) {
        const double margin = (centipawns / 100 - 1) * even_odds_score / score_spread;
        return static_cast<int>(std::lround(500 + 500 * std::tanh(margin / 2)));
    };
    const int win = wins(score.centipawns());
    const int loss = wins(-score.centipawns());
    return {win, 1000 - win - loss, loss};
}

} // namespace

std::vector<analysis::Info> report_on(const SearchResult& progress, const Position& root,
                                      Duration elapsed, bool with_chances) {
    if (progress.variations.empty()) {
        return {{.score = {root.in_check() ? analysis::Score::Unit::mate
                                           : analysis::Score::Unit::centipawns}}};
    }
    std::vector<analysis::Info> lines;
    for (const Variation& variation : progress.variations) {
        const analysis::Score score = reported_score(variation);
        lines.push_back(
            {.depth = variation.depth,
             .selective_depth = variation.selective_depth,
             .rank = static_cast<int>(lines.size()) + 1,
             .score = score,
             .win_draw_loss = with_chances ? std::optional(chances(score)) : std::nullopt,
             .nodes = progress.nodes,
             .table_hits = progress.table_hits,
             .hash_full = progress.hash_full,
             .time = elapsed,
             .variation = variation.moves});
    }
    return lines;
}

} // namespace champion::engine
