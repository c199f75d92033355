// What is known about a node before its moves are searched, and what is kept afterwards.

#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"
#include "engines/engine/search/searcher.h"
#include "engines/engine/search/syzygy.h"

namespace champion::engine {

/// Draws by law, the end of the stack, and mates too far away to matter.
std::optional<Score> Searcher::result_by_rule(Node& node) {
    const Position& position = node.position;
    if (node.is_principal()) {
        frame(node.ply).best_line.clear();
        selective_depth_ = std::max(selective_depth_, node.ply);
    }
    if (stopped_ || is_repetition(node) || is_insufficient_material(position.placement())) {
        return drawn;
    }
    if (position.halfmove_clock() >= 100) {
        return is_checkmate(position) ? mated_at(node.ply) : drawn;
    }
    if (node.ply >= deepest_ply - 1) {
        return evaluator_.evaluate(position).score;
    }
    if (node.alpha >= mate_at(node.ply + 1)) {
        return node.alpha;
    }
    if (node.beta <= mated_at(node.ply)) {
        return node.beta;
    }
    return std::nullopt;
}

/// Once is enough within the search, since what was best once will be best again. A position from
/// the game itself must really come a third time.
bool Searcher::is_repetition(const Node& node) const {
    bool seen = false;
    for (int back = 4; back <= frame(node.ply).reversible_plies; back += 2) {
        if (keys_[root_index_ + node.ply - back] == node.position.key()) {
            if (back < node.ply || seen) {
                return true;
            }
            seen = true;
        }
    }
    return false;
}

std::optional<Score> Searcher::probe_table(Node& node) {
    if (node.excluded) {
        return std::nullopt;
    }
    TableEntry& known = node.known = table_.probe(node.position.key(), node.ply);
    // Near the fifty-move limit, a score that was found with more moves in hand may be false.
    if (!node.is_principal() && known.depth >= node.depth && known.settles(node.beta) &&
        node.position.halfmove_clock() < Parameters::table_trusted_for_plies) {
        return known.score;
    }
    node.was_principal = node.is_principal() || known.was_principal;
    if (known.move && !is_legal(node.position, known.move)) {
        known.move = Move{};
    }
    return std::nullopt;
}

std::optional<Score> Searcher::probe_tablebases(Node& node) {
    if (node.position.halfmove_clock() != 0 || node.position.occupied().count() > tablebase_men_ ||
        node.excluded || is_checkmate(node.position)) {
        return std::nullopt;
    }
    const auto verdict = syzygy::probe(node.position);
    if (!verdict) {
        return std::nullopt;
    }
    table_hits_.store(table_hits() + 1, std::memory_order_relaxed);
    const Score score = static_cast<int>(*verdict) * (table_win - node.ply);
    table_.store(node.position.key(), node.ply,
                 {Move{},
                  score,
                  {},
                  std::min(node.depth + Parameters::tablebase_extra_depth, deepest_ply),
                  Bound::exact});
    return score;
}

void Searcher::evaluate(Node& node) {
    if (node.in_check()) {
        frame(node.ply).evaluation = no_score;
        return;
    }
    const Position& position = node.position;
    node.corrections =
        corrections_->places_for(position, frame(node.ply - 1).move, frame(node.ply - 2).move);
    const TableEntry& known = node.known;
    node.raw_evaluation = known.evaluation;
    if (node.raw_evaluation.score == no_score) {
        node.raw_evaluation = evaluator_.evaluate(position);
        if (!node.excluded &&
            known.bound == Bound::none) { // The node may end with no other record.
            table_.store(position.key(), node.ply, {.evaluation = node.raw_evaluation});
        }
    }

    // The hunt's gentle slope would be lost under the fading of so large a score.
    const int fresh = Parameters::fading_plies - std::min(position.halfmove_clock(), 100);
    const Score raw = node.raw_evaluation.score;
    node.evaluation = is_bare_king_hunt(position)
                          ? raw
                          : raw * fresh / Parameters::fading_plies +
                                Corrections::correction(node.corrections, parameters_);
    frame(node.ply).evaluation = node.evaluation;
    const bool table_knows_better = known.settles(node.evaluation) && !is_decided(known.score);
    node.estimate = table_knows_better ? known.score : node.evaluation;
}

bool Searcher::is_improving(const Node& node) const {
    const Score last_turn = frame(node.ply - 2).evaluation;
    const Score earlier = last_turn != no_score ? last_turn : frame(node.ply - 4).evaluation;
    return !node.in_check() && (earlier == no_score || node.evaluation > earlier);
}

/// A refutation teaches more the deeper it was searched, and the later the order of moves had it.
int Searcher::history_bonus(const Node& node) const {
    const int for_depth =
        parameters_.history_bonus_per_ply * node.depth + parameters_.history_bonus_offset;
    const int lateness = std::min(node.moves_seen - 1, parameters_.most_lateness);
    return std::min(for_depth + lateness * parameters_.history_bonus_per_move_late,
                    parameters_.history_bonus_limit);
}

void Searcher::learn_from_cutoff(const Node& node, const Tried& quiet, const Tried& noisy) {
    const int bonus = history_bonus(node);
    const int malus = bonus * parameters_.history_malus_percent / 100;
    if (is_noisy(node.position, node.best_move)) {
        history_->nudge_noisy(node.position, node.best_move, bonus);
    } else {
        frame(node.ply).killer = node.best_move;
        history_->nudge_quiet(node.position, node.best_move, node.circumstances, bonus);
        for (const Move move : quiet) {
            history_->nudge_quiet(node.position, move, node.circumstances, -malus);
        }
    }
    for (const Move move : noisy) {
        history_->nudge_noisy(node.position, move, -malus);
    }
}

void Searcher::remember(const Node& node) {
    if (node.excluded) {
        return;
    }
    const TableEntry finding{node.best_move, node.best_score, node.raw_evaluation,
                             node.depth,     node.bound(),    node.was_principal};
    if (!node.is_root()) { // The root may have been searched with some of its moves left out.
        table_.store(node.position.key(), node.ply, finding);
    }
    const bool positional =
        !node.in_check() && !(node.best_move && is_noisy(node.position, node.best_move));
    if (positional && finding.settles(node.evaluation) && !is_decided(node.best_score)) {
        Corrections::learn(node.corrections, node.best_score - node.evaluation, node.depth,
                           parameters_);
    }
}

} // namespace champion::engine
