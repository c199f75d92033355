// Which moves are searched deeper than the rest, and which less deep.

#include "chess/rules/legal_moves.h"
#include "engines/engine/search/searcher.h"

#include <cmath>

namespace champion::engine {
namespace {

constexpr int reduction_table_size = 64;

const auto reduction_table = [] {
    using namespace parameters;
    std::array<std::array<std::int16_t, reduction_table_size>, reduction_table_size> table{};
    for (int depth = 1; depth < reduction_table_size; ++depth) {
        for (int moves = 1; moves < reduction_table_size; ++moves) {
            const double plies =
                quiet_reduction_base + std::log(depth) * std::log(moves) / quiet_reduction_divisor;
            table[depth][moves] = static_cast<std::int16_t>(plies * whole_ply);
        }
    }
    return table;
}();

} // namespace

/// Singular extensions: the table's move is searched deeper if every other move falls well short.
Searcher::Singularity Searcher::test_singularity(const Node& node, Move move) {
    using namespace parameters;
    const TableEntry& known = node.known;
    if (move != known.move || node.is_root() || node.depth < singular_from ||
        known.depth < node.depth - singular_hash_slack || !known.is_at_least() ||
        is_decided(known.score) || node.ply >= 2 * root_depth_) {
        return {};
    }
    const Score bar = known.score - node.depth * singular_margin_per_16_plies / 16;
    const Score others = search(node.position, node.ply, (node.depth - 1) / 2, bar - 1, bar,
                                node.expect == Expect::cut ? Expect::cut : Expect::all, move);
    if (others < bar) {
        const bool by_far = !node.is_principal() && others < bar - double_extension_margin &&
                            frame(node.ply - 1).double_extensions < most_double_extensions;
        return {by_far ? 2 : 1};
    }
    if (bar >= node.beta) { // Two moves beat beta, so one of them surely holds.
        return {0, bar};
    }
    if (known.score >= node.beta) {
        return {-2};
    }
    return {node.expect == Expect::cut ? -1 : 0};
}

int Searcher::base_reduction(Depth depth, int moves_seen) {
    constexpr int last = reduction_table_size - 1;
    return reduction_table[std::min(depth, last)][std::min(moves_seen, last)];
}

/// Late-move reductions: the later a move comes and the worse its record, the less it is searched.
Depth Searcher::reduction(const Node& node, const Candidate& candidate, bool gives_check) {
    using namespace parameters;
    int amount = base_reduction(node.depth, node.moves_seen);
    amount -= candidate.quiet ? 0 : noisy_relief;
    amount += node.is_principal() ? 0 : off_principal_line;
    amount += node.expect == Expect::cut ? expected_cut : 0;
    amount += node.improving ? 0 : not_improving;
    amount -= node.was_principal ? once_principal_relief : 0;
    amount -= gives_check ? check_relief : 0;
    amount += node.known.move && is_noisy(node.position, node.known.move) ? noisy_hash_move : 0;
    amount += frame(node.ply + 1).cutoffs > 2 ? many_cutoffs_below : 0;
    amount -= candidate.merit * whole_ply / history_per_ply;
    amount -= candidate.move == frame(node.ply).killer ? killer_relief : 0;
    return amount / whole_ply;
}

} // namespace champion::engine
