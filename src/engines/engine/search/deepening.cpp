#include "engines/engine/search/deepening.h"

namespace champion::engine {

Deepening::Deepening(Searcher& searcher, const std::vector<Move>& moves, std::size_t variations)
    : searcher_(searcher), variations_(std::min(variations, moves.size())) {
    for (const Move move : moves) {
        moves_.push_back({.variation = {{move}}});
    }
}

bool Deepening::deepen() {
    const Move previous = moves_.front().move();
    for (std::size_t rank = 0; rank < variations_; ++rank) {
        find_variation(rank, depth_ + 1);
        if (searcher_.stopped()) {
            return false;
        }
        // A later variation can turn out better than those before it.
        const auto found = moves_.begin() + static_cast<std::ptrdiff_t>(rank);
        const auto place = std::ranges::upper_bound(moves_.begin(), found, found->score,
                                                    std::greater(), &RootMove::score);
        std::rotate(place, found, found + 1);
    }
    ++depth_;
    finished_ = leading_variations();

    const RootMove& leader = moves_.front();
    usual_score_ = depth_ == 1 ? leader.score : (2 * usual_score_ + leader.score) / 3;
    confidence_ = {static_cast<double>(leader.nodes) / static_cast<double>(searcher_.nodes()),
                   leader.move() == previous ? confidence_.stable_iterations + 1 : 0,
                   usual_score_ - leader.score};
    return true;
}

/// Brings the best of the moves from `rank` on to that place, with its exact score.
void Deepening::find_variation(std::size_t rank, Depth depth) {
    const std::span moves = std::span(moves_).subspan(rank);
    const Score expected = moves.front().variation.score;
    const Parameters& parameters = searcher_.parameters();
    const int lead = expected / parameters.aspiration_score_unit;
    Score margin = parameters.aspiration_margin + lead * lead;
    const bool narrow = depth >= parameters.aspiration_from && !is_decided(expected);
    Score alpha = narrow ? std::max(expected - margin, -infinite) : -infinite;
    Score beta = narrow ? std::min(expected + margin, infinite) : infinite;

    for (Depth relief = 0;;
         margin += std::max(margin * parameters.aspiration_growth_percent / 100, 1)) {
        const Score score = searcher_.search_root(moves, std::max(depth - relief, 1), alpha, beta);
        const auto leader = std::ranges::max_element(moves, {}, &RootMove::score);
        std::rotate(moves.begin(), leader, leader + 1);
        if (searcher_.stopped()) {
            return;
        }
        if (score <= alpha) {
            beta = (alpha + beta) / 2;
            alpha = std::max(score - margin, -infinite);
            relief = 0;
        } else if (score >= beta) {
            beta = std::min(score + margin, infinite);
            relief = is_decided(score)
                         ? 0
                         : std::min(relief + 1, parameters.most_relief_after_failing_high);
        } else {
            moves.front().variation.depth = depth;
            return;
        }
    }
}

std::vector<Variation> Deepening::variations() const {
    // Half an iteration is worth having for one variation. But several would be of mixed depths and
    // out of order, and a loss is not proven while other moves are untried.
    const bool unreliable = variations_ > 1 || is_loss(best().score);
    if (finished_.empty()) {
        return leading_variations();
    }
    // A score that is only a bound comes with a stump of a line.
    const std::vector<Move>& whole = finished_.front().moves;
    const bool is_stump = best().moves.front() == whole.front() &&
                          best().moves.size() < whole.size() && !is_decided(best().score);
    return unreliable || is_stump ? finished_ : leading_variations();
}

std::vector<Variation> Deepening::leading_variations() const {
    std::vector<Variation> found;
    for (const RootMove& root : std::span(moves_).first(variations_)) {
        if (found.empty() || root.variation.depth > 0) {
            const auto place = std::ranges::upper_bound(found, root.variation.score, std::greater(),
                                                        &Variation::score);
            found.insert(place, root.variation);
        }
    }
    return found;
}

} // namespace champion::engine
