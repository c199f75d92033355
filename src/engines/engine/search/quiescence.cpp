// At the end of its depth the search plays on through the captures, so that it never judges a
// position in the middle of an exchange.

#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "engines/engine/search/searcher.h"

namespace champion::engine {
namespace {

/// Whether a capture can be passed over: it comes late, or would not reach alpha even if free.
bool is_idle_capture(const Node& node, Move move, Move last_move, const Parameters& parameters) {
    if (move.to() == last_move.to() || move.is_promotion()) {
        return false;
    }
    const Score hope = node.evaluation +
                       node.allowing_for_doubt(parameters.quiescence_futility,
                                               parameters.quiescence_doubt_percent) +
                       exchange_worth[History::prey(node.position, move)] *
                           parameters.quiescence_prey_percent / 100;
    return node.moves_seen > parameters.quiescence_captures || hope <= node.alpha;
}

} // namespace

[[gnu::flatten, gnu::noinline]] Score Searcher::quiesce(const Position& position, Ply ply,
                                                        Score alpha, Score beta, Expect expect) {
    Node node{position, ply, 0, alpha, beta, expect};
    if (const auto score = result_by_rule(node)) {
        return *score;
    }
    if (const auto score = probe_table(node)) {
        return *score;
    }
    evaluate(node);
    if (!node.in_check()) { // The side to move may stand pat.
        if (node.estimate >= beta) {
            return is_decided(beta)
                       ? node.estimate
                       : part_way(beta, node.estimate, parameters_.stand_pat_trust_percent);
        }
        node.best_score = node.estimate;
        node.alpha = std::max(alpha, node.estimate);
    }

    search_captures(node);
    if (stopped_) {
        return drawn;
    }
    if (node.in_check() && node.moves_seen == 0) {
        return mated_at(ply);
    }
    table_.store(position.key(), ply,
                 {node.best_move, node.best_score, node.raw_evaluation, 0,
                  node.best_score >= beta ? Bound::lower : Bound::upper, node.was_principal});
    return node.best_score;
}

void Searcher::search_captures(Node& node) {
    node.circumstances.recent = recent_follow_ups(node.ply);
    MovePicker picker(node.position, *history_, node.circumstances, parameters_, node.known.move,
                      Move{});
    if (!node.in_check()) {
        picker.keep_to_captures_winning(parameters_.quiescence_losing_capture);
    }
    while (const Move move = picker.next()) {
        ++node.moves_seen;
        if (!node.in_check() &&
            is_idle_capture(node, move, frame(node.ply - 1).move, parameters_)) {
            continue;
        }
        const Position next = make(node, move);
        const Score score = -quiesce(next, node.ply + 1, -node.beta, -node.alpha, node.expect);
        unmake();
        if (stopped_ || take_result(node, move, score)) {
            return;
        }
        if (!is_loss(node.best_score)) { // One way out of check is enough.
            picker.skip_quiet_moves();
        }
    }
}

} // namespace champion::engine
