// The ways in which the search gives up early on a node or on a move.

#include "chess/rules/exchange.h"
#include "engines/engine/search/searcher.h"

namespace champion::engine {
namespace {

/// With only pawns, having to move is often what loses.
bool has_pieces(const Position& position) {
    return (position.pieces(position.turn()) & ~position.pieces(Role::pawn)).several();
}

bool checks_directly(const Position& position, Move move) {
    return attacks(position.at(move.from()), move.to(), position.occupied())
        .contains(position.king(~position.turn()));
}

/// Reverse futility: so far ahead that the few plies left will not bring the score down to beta.
bool is_safely_ahead(const Node& node, const Parameters& parameters) {
    const Score margin =
        node.allowing_for_doubt(parameters.reverse_futility_per_ply * node.depth -
                                    (node.improving ? parameters.reverse_futility_improving : 0),
                                parameters.reverse_futility_doubt_percent);
    return node.depth <= parameters.reverse_futility_until &&
           node.estimate - std::max(margin, 0) >= node.beta;
}

/// Late-move pruning: the quiet moves after so many are not tried.
int moves_worth_trying(const Node& node, const Parameters& parameters) {
    const int sixteenths = node.allowing_for_doubt(
        parameters.late_move_base + parameters.late_move_per_ply_squared * node.depth * node.depth,
        parameters.late_move_doubt_percent);
    return sixteenths * (node.improving ? 100 : parameters.late_move_worsening_percent) / 1600;
}

} // namespace

std::optional<Score> Searcher::prune_node(Node& node) {
    if (node.is_principal() || node.in_check() || node.excluded || is_decided(node.beta)) {
        return std::nullopt;
    }
    if (is_safely_ahead(node, parameters_)) {
        return part_way(node.beta, node.estimate, parameters_.reverse_futility_trust_percent);
    }
    if (const auto score = razor(node)) {
        return score;
    }
    if (const auto score = try_null_move(node)) {
        return score;
    }
    return try_probcut(node);
}

/// So far behind that only a capture could help.
std::optional<Score> Searcher::razor(const Node& node) {
    if (node.depth > parameters_.razoring_until || node.alpha > Parameters::razoring_below ||
        node.estimate + node.allowing_for_doubt(parameters_.razoring_per_ply * node.depth,
                                                parameters_.futility_doubt_percent) >
            node.alpha) {
        return std::nullopt;
    }
    const Score score = quiesce(node.position, node.ply, node.alpha, node.beta, node.expect);
    return score <= node.alpha ? std::optional(score) : std::nullopt;
}

/// Still ahead after letting the opponent move twice. Far from the leaves that only earns the node
/// a shallower search of its real moves, so that a zugzwang is seen in the end.
std::optional<Score> Searcher::try_null_move(Node& node) {
    if (node.depth < parameters_.null_move_from || node.estimate < node.beta ||
        frame(node.ply - 1).move == Move::pass() || !has_pieces(node.position)) {
        return std::nullopt;
    }
    const int reduction = parameters_.null_move_reduction +
                          node.depth * parameters_.null_move_per_ply -
                          node.uncertainty() * parameters_.null_move_doubt_relief;
    const Depth depth =
        node.depth - reduction / Parameters::whole_ply -
        std::min((node.estimate - node.beta) / parameters_.null_move_surplus_per_ply,
                 parameters_.null_move_most_for_surplus);
    const Score score =
        -search(make_pass(node), node.ply + 1, depth, -node.beta, 1 - node.beta, node.opposite());
    if (score < node.beta) {
        return std::nullopt;
    }
    if (depth >= Parameters::null_move_only_reduces_from) {
        node.depth = depth;
        return std::nullopt;
    }
    return is_win(score) ? node.beta : score;
}

/// A capture that beats beta by a wide margin in a shallow search would beat it in a deep one.
std::optional<Score> Searcher::try_probcut(const Node& node) {
    const Score raised = node.beta + parameters_.probcut_margin;
    const Depth depth = node.depth - parameters_.probcut_reduction;
    if (node.depth < parameters_.probcut_from || is_decided(raised) ||
        (node.known.depth > depth && node.known.score < raised)) {
        return std::nullopt;
    }
    MovePicker picker(node.position, *history_, node.circumstances, parameters_, node.known.move,
                      Move{});
    picker.keep_to_captures_winning(raised - node.evaluation);
    while (const Move move = picker.next()) {
        const Position next = make(node, move);
        Score score = -quiesce(next, node.ply + 1, -raised, 1 - raised, node.opposite());
        if (score >= raised) {
            score = -search(next, node.ply + 1, depth, -raised, 1 - raised, node.opposite());
        }
        unmake();
        if (score >= raised && !stopped_) {
            table_.store(
                node.position.key(), node.ply,
                {move, score, node.raw_evaluation, depth + 1, Bound::lower, node.was_principal});
            return score;
        }
    }
    return std::nullopt;
}

bool Searcher::prune_move(const Node& node, const Candidate& candidate, MovePicker& picker) const {
    // A mate is never claimed with defences untried.
    if (node.is_root() || is_loss(node.best_score) || !has_pieces(node.position)) {
        return false;
    }
    if (node.moves_seen >= moves_worth_trying(node, parameters_)) {
        picker.skip_quiet_moves();
    }
    if (!candidate.quiet) {
        return !picker.gave_sound_capture() &&
               !exchange_wins(node.position, candidate.move,
                              parameters_.losing_capture_per_ply * node.depth);
    }

    const Depth depth = std::max(
        0, node.depth - base_reduction(node.depth, node.moves_seen) / Parameters::whole_ply +
               candidate.merit / parameters_.history_per_ply);
    const Score hope =
        node.allowing_for_doubt(parameters_.futility_base + parameters_.futility_per_ply * depth,
                                parameters_.futility_doubt_percent);
    const bool futile = !node.in_check() && depth <= parameters_.futility_until &&
                        node.evaluation + hope <= node.alpha;
    if (futile && !checks_directly(node.position, candidate.move)) {
        return true;
    }
    if (depth <= parameters_.history_pruning_until &&
        candidate.merit < parameters_.history_pruning_per_ply * node.depth) {
        return true;
    }
    return !exchange_wins(node.position, candidate.move,
                          parameters_.losing_quiet_per_ply_squared * depth * depth);
}

} // namespace champion::engine
