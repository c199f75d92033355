#include "engines/engine/search/searcher.h"

#include "chess/rules/legal_moves.h"
#include "engines/engine/search/mating_line.h"

namespace champion::engine {

Searcher::Searcher(TranspositionTable& table, const Judgement& judgement,
                   const Parameters& parameters)
    : parameters_(parameters), table_(table), evaluator_(judgement) {
    forget();
}

void Searcher::forget() {
    history_ = std::make_unique<History>();
    corrections_ = std::make_unique<Corrections>();
}

void Searcher::begin(const Line& game, int tablebase_men, std::uint64_t node_limit,
                     std::function<bool()> must_stop) {
    root_ = game.position();
    keys_ = game.keys();
    root_index_ = keys_.size() - 1;
    keys_.resize(keys_.size() + deepest_ply + 1);
    for (Frame& each : frames_) {
        each = {.follow_ups = &history_->follow_ups_to_nothing()};
    }
    frame(0).reversible_plies = std::min(root_.halfmove_clock(), static_cast<int>(root_index_));
    evaluator_.restart();
    evaluator_.evaluate(root_);

    tablebase_men_ = tablebase_men;
    must_stop_ = std::move(must_stop);
    stopped_ = false;
    node_limit_ = node_limit;
    next_poll_ = 0;
    nodes_ = 0;
    table_hits_ = 0;
}

Score Searcher::search_root(std::span<RootMove> moves, Depth depth, Score alpha, Score beta) {
    root_moves_ = moves;
    root_depth_ = depth;
    selective_depth_ = 0;
    for (RootMove& root : moves) {
        root.score = -infinite;
    }
    Node node{root_, 0, depth, alpha, beta, Expect::principal};
    probe_table(node);
    node.known.move = moves.front().move();
    evaluate(node);
    return search_moves(node);
}

Score Searcher::glance(const Position& position) {
    evaluator_.restart();
    return evaluator_.evaluate(position).score;
}

[[gnu::flatten]] Score Searcher::search(const Position& position, Ply ply, Depth depth, Score alpha,
                                        Score beta, Expect expect, Move excluded) {
    if (depth <= 0) {
        return quiesce(position, ply, alpha, beta, expect);
    }
    Node node{position, ply, std::min(depth, deepest_ply - 1), alpha, beta, expect, excluded};
    if (const auto score = result_by_rule(node)) {
        return *score;
    }
    if (const auto score = probe_table(node)) {
        return *score;
    }
    if (const auto score = probe_tablebases(node)) {
        return *score;
    }
    evaluate(node);
    node.improving = is_improving(node);
    if (const auto score = prune_node(node)) {
        return *score;
    }
    // With no move to try first the search will be costly, and a shallower one will supply it.
    if (!node.known.move && !excluded && expect != Expect::all &&
        node.depth >= parameters_.unhashed_reduction_from) {
        --node.depth;
    }
    return search_moves(node);
}

Score Searcher::search_moves(Node& node) {
    frame(node.ply + 1).killer = Move{};
    node.circumstances = {recent_follow_ups(node.ply), Threats::in(node.position)};
    MovePicker picker(node.position, *history_, node.circumstances, parameters_, node.known.move,
                      frame(node.ply).killer);
    Tried quiet_tried;
    Tried noisy_tried;

    while (const Move move = picker.next()) {
        const auto root = node.is_root() ? std::ranges::find(root_moves_, move, &RootMove::move)
                                         : root_moves_.begin();
        if (move == node.excluded || root == root_moves_.end()) {
            continue;
        }
        ++node.moves_seen;
        const Candidate candidate = size_up(node, move);
        if (prune_move(node, candidate, picker)) {
            continue;
        }
        const Singularity singularity = test_singularity(node, move);
        if (singularity.cutoff) {
            return *singularity.cutoff;
        }

        const std::uint64_t nodes_before = nodes();
        const Score score = search_move(node, candidate, singularity.extension);
        if (stopped_) {
            return drawn;
        }
        if (node.is_root()) {
            root->nodes += nodes() - nodes_before;
            record_root_move(node, *root, score);
        }
        if (take_result(node, move, score)) {
            learn_from_cutoff(node, quiet_tried, noisy_tried);
            break;
        }
        if (Tried& tried = candidate.quiet ? quiet_tried : noisy_tried; !tried.full()) {
            tried.push_back(move);
        }
    }

    if (node.moves_seen == 0) {
        const Score ending = node.in_check() ? mated_at(node.ply) : drawn;
        return node.excluded ? node.alpha : ending;
    }
    remember(node);
    return node.best_score;
}

Candidate Searcher::size_up(const Node& node, Move move) const {
    if (is_noisy(node.position, move)) {
        return {move, false, history_->noisy_merit(node.position, move)};
    }
    return {move, true, history_->quiet_merit(node.position, move, node.circumstances)};
}

/// Principal-variation search: later moves need only be shown to be no better, at reduced depth.
Score Searcher::search_move(Node& node, const Candidate& candidate, Depth extension) {
    const Position next = make(node, candidate.move);
    frame(node.ply).double_extensions += extension > 1 ? 1 : 0;
    const Depth depth = node.depth - 1 + extension;
    const auto scout = [&](Depth to, Expect expect) {
        return -search(next, node.ply + 1, to, -node.alpha - 1, -node.alpha, expect);
    };

    Score score = -infinite;
    if (node.depth >= Parameters::reduction_from && node.moves_seen > (node.is_root() ? 2 : 1)) {
        Depth reduced = std::clamp(depth - reduction(node, candidate, next.in_check()), 1, depth);
        score = scout(reduced, Expect::cut);
        // A move that does better than was thought wins its depth back in steps, and may still fail
        // at any of them, before the dearest search has been paid for.
        while (score > node.alpha && reduced < depth) {
            reduced = std::min(reduced + parameters_.plies_won_back, depth);
            score = scout(reduced, node.opposite());
        }
    } else if (!node.is_principal() || node.moves_seen > 1) {
        score = scout(depth, node.opposite());
    }
    if (node.is_principal() && (node.moves_seen == 1 || score > node.alpha)) {
        score = -search(next, node.ply + 1, depth, -node.beta, -node.alpha, Expect::principal);
    }
    unmake();
    return score;
}

/// Returns whether the move refutes the one before it.
bool Searcher::take_result(Node& node, Move move, Score score) {
    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) {
        return false;
    }
    node.best_move = move;
    node.alpha = score;
    if (node.is_principal()) {
        auto& line = frame(node.ply).best_line;
        line.clear();
        line.push_back(move);
        for (const Move reply : frame(node.ply + 1).best_line) {
            line.push_back(reply);
        }
    }
    return score >= node.beta;
}

void Searcher::record_root_move(const Node& node, RootMove& root, Score score) {
    if (score <= node.alpha) {
        return;
    }
    root.score = score;
    Variation& variation = root.variation;
    variation = {{root.move()}, score, root_depth_, selective_depth_};
    variation.moves.insert(variation.moves.end(), frame(1).best_line.begin(),
                           frame(1).best_line.end());
    complete_mating_line(variation, root_, table_); // Now, before the proof can be overwritten.
}

Position Searcher::make(const Node& node, Move move) {
    const Position& position = node.position;
    table_.prefetch(position.rough_key_after(move));
    evaluator_.push(position, move);
    Frame& here = frame(node.ply);
    here.move = move;
    here.follow_ups = &history_->follow_ups_to(position.at(move.from()), move.to());
    here.double_extensions = frame(node.ply - 1).double_extensions;

    Position next = position.after(move);
    evaluator_.prepare(next); // Useful work, while the table's entry is on its way from memory.
    keys_[root_index_ + node.ply + 1] = next.key();
    frame(node.ply + 1).reversible_plies =
        std::min(here.reversible_plies + 1, next.halfmove_clock());
    nodes_.store(nodes() + 1, std::memory_order_relaxed);
    if (nodes() >= next_poll_) {
        poll();
    }
    return next;
}

Position Searcher::make_pass(const Node& node) {
    Position next = node.position.after_pass();
    table_.prefetch(next.key());
    Frame& here = frame(node.ply);
    here.move = Move::pass();
    here.follow_ups = &history_->follow_ups_to_nothing();
    here.double_extensions = frame(node.ply - 1).double_extensions;
    keys_[root_index_ + node.ply + 1] = next.key();
    frame(node.ply + 1).reversible_plies = 0;
    return next;
}

void Searcher::poll() {
    constexpr std::uint64_t interval = 256;
    stopped_ = stopped_ || must_stop_();
    next_poll_ = nodes() + (nodes() < node_limit_ ? std::min(interval, node_limit_ - nodes()) : 1);
}

} // namespace champion::engine
