// Which moves are searched deeper than the rest, and which less deep.

#include "chess/rules/legal_moves.h"
#include "engines/engine/search/searcher.h"

#include <cmath>

namespace champion::engine {
namespace {

/// The natural logarithms of the small numbers, in 256ths.
const auto logarithms = [] {
    std::array<int, 64> table{};
    for (std::size_t number = 1; number < table.size(); ++number) {
        table[number] = static_cast<int>(std::lround(256 * std::log(number)));
    }
    return table;
}();

int logarithm_of(int number) {
    return logarithms[std::min<std::size_t>(number, logarithms.size() - 1)];
}

} // namespace

/// Singular extensions: the table's move is searched deeper if every other move falls well short.
Searcher::Singularity Searcher::test_singularity(const Node& node, Move move) {
    const TableEntry& known = node.known;
    if (move != known.move || node.is_root() || node.depth < parameters_.singular_from ||
        known.depth < node.depth - parameters_.singular_hash_slack || !known.is_at_least() ||
        is_decided(known.score) || node.ply >= 2 * root_depth_) {
        return {};
    }
    const Score bar = known.score - node.depth * parameters_.singular_margin_per_16_plies / 16;
    const Score others =
        search(node.position, node.ply,
               std::clamp(node.depth * parameters_.singular_depth_percent / 100, 1, node.depth),
               bar - 1, bar, node.expect == Expect::cut ? Expect::cut : Expect::all, move);
    if (others < bar) {
        const bool by_far =
            !node.is_principal() && others < bar - parameters_.double_extension_margin &&
            frame(node.ply - 1).double_extensions < parameters_.most_double_extensions;
        return {by_far ? 2 : 1};
    }
    if (bar >= node.beta) { // Two moves beat beta, so one of them surely holds.
        return {0, bar};
    }
    return {};
}

int Searcher::base_reduction(Depth depth, int moves_seen) const {
    const int product = logarithm_of(depth) * logarithm_of(moves_seen) / 256;
    return parameters_.reduction_base + product * parameters_.reduction_per_logarithms / 256;
}

/// Late-move reductions: the later a move comes and the worse its record, the less it is searched.
Depth Searcher::reduction(const Node& node, const Candidate& candidate, bool gives_check) {
    int amount = base_reduction(node.depth, node.moves_seen);
    amount -= candidate.quiet ? 0 : parameters_.noisy_relief;
    amount += node.is_principal() ? 0 : parameters_.off_principal_line;
    amount += node.expect == Expect::cut ? parameters_.expected_cut : 0;
    amount += node.improving ? 0 : parameters_.not_improving;
    amount -= node.was_principal ? parameters_.once_principal_relief : 0;
    amount -= gives_check ? parameters_.check_relief : 0;
    amount -= node.uncertainty() * parameters_.doubt_relief;
    amount -=
        candidate.quiet && node.circumstances.threats.escape_by(node.position, candidate.move) > 0
            ? parameters_.rescue_relief
            : 0;
    amount += node.known.move && is_noisy(node.position, node.known.move)
                  ? parameters_.noisy_hash_move
                  : 0;
    amount += std::min(node.shortfall(), parameters_.largest_shortfall) *
              parameters_.reduction_per_shortfall / 16;
    amount -= candidate.merit * Parameters::whole_ply / parameters_.history_per_ply;
    amount -= candidate.move == frame(node.ply).killer ? parameters_.killer_relief : 0;
    return amount / Parameters::whole_ply;
}

} // namespace champion::engine
