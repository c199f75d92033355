// One thread's alpha-beta search. Its steps are grouped by file: searcher.cpp walks the tree,
// node_knowledge.cpp looks up and records what is known, pruning.cpp leaves things out,
// search_depth.cpp extends and reduces, and quiescence.cpp plays out the captures.
#pragma once

#include "engines/engine/search/move_picker.h"
#include "engines/engine/search/node.h"
#include "engines/engine/search/task.h"
#include "engines/evaluation/evaluator.h"

#include <memory>
#include <span>

namespace champion::engine {

struct RootMove {
    Variation variation;     ///< The last one that was searched well enough to trust.
    Score score = -infinite; ///< In the present pass; `-infinite` unless it raised alpha.
    std::uint64_t nodes = 0;

    Move move() const { return variation.moves.front(); }
};

class Searcher {
public:
    Searcher(TranspositionTable& table, const Judgement& judgement, const Parameters& parameters);

    /// Forgets what earlier searches taught it.
    void forget();

    /// Positions with at most `tablebase_men` are looked up. `must_stop` is asked every so many
    /// nodes, and at `node_limit`.
    void begin(const Line& game, int tablebase_men, std::uint64_t node_limit,
               std::function<bool()> must_stop);

    /// Searches the root, considering only `moves`, and writes what it finds into them.
    Score search_root(std::span<RootMove> moves, Depth depth, Score alpha, Score beta);

    /// The evaluation for the side to move, with no search.
    Score glance(const Position& position);

    const Parameters& parameters() const { return parameters_; }
    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    std::uint64_t table_hits() const { return table_hits_.load(std::memory_order_relaxed); }

private:
    using Tried = ShortList<Move, 32>;

    // searcher.cpp
    Score search(const Position& position, Ply ply, Depth depth, Score alpha, Score beta,
                 Expect expect, Move excluded = Move{});
    Score search_moves(Node& node);
    Candidate size_up(const Node& node, Move move) const;
    Score search_move(Node& node, const Candidate& candidate, Depth extension);
    bool take_result(Node& node, Move move, Score score);
    void record_root_move(const Node& node, RootMove& root, Score score);
    Position make(const Node& node, Move move);
    Position make_pass(const Node& node);
    void unmake() { evaluator_.pop(); }
    void poll();

    // node_knowledge.cpp
    std::optional<Score> result_by_rule(Node& node);
    bool is_repetition(const Node& node) const;
    std::optional<Score> probe_table(Node& node);
    std::optional<Score> probe_tablebases(Node& node);
    void evaluate(Node& node);
    bool is_improving(const Node& node) const;
    int history_bonus(const Node& node) const;
    void learn_from_cutoff(const Node& node, const Tried& quiet, const Tried& noisy);
    void remember(const Node& node);

    // pruning.cpp
    std::optional<Score> prune_node(Node& node);
    std::optional<Score> razor(const Node& node);
    std::optional<Score> try_null_move(Node& node);
    std::optional<Score> try_probcut(const Node& node);
    bool prune_move(const Node& node, const Candidate& candidate, MovePicker& picker) const;

    // search_depth.cpp
    struct Singularity {
        Depth extension = 0;
        std::optional<Score> cutoff;
    };
    Singularity test_singularity(const Node& node, Move move);
    int base_reduction(Depth depth, int moves_seen) const;
    Depth reduction(const Node& node, const Candidate& candidate, bool gives_check);

    // quiescence.cpp
    Score quiesce(const Position& position, Ply ply, Score alpha, Score beta, Expect expect);
    void search_captures(Node& node);

    static constexpr Ply frames_before_root = 4;
    Frame& frame(Ply ply) { return frames_[ply + frames_before_root]; }
    const Frame& frame(Ply ply) const { return frames_[ply + frames_before_root]; }
    std::array<FollowUps*, 3> recent_follow_ups(Ply ply) const {
        return {frame(ply - 1).follow_ups, frame(ply - 2).follow_ups, frame(ply - 4).follow_ups};
    }

    Parameters parameters_;
    TranspositionTable& table_;
    Evaluator evaluator_;
    std::unique_ptr<History> history_;
    std::unique_ptr<Corrections> corrections_;
    std::array<Frame, frames_before_root + deepest_ply + 3> frames_;

    Position root_;
    std::span<RootMove> root_moves_;
    Depth root_depth_ = 0;
    Ply selective_depth_ = 0;
    int tablebase_men_ = 0;
    std::vector<Key> keys_; // The game's positions, and then the present line's.
    std::size_t root_index_ = 0;

    std::function<bool()> must_stop_;
    bool stopped_ = false;
    std::uint64_t node_limit_ = 0;
    std::uint64_t next_poll_ = 0;
    std::atomic<std::uint64_t> nodes_ = 0; // Written by this thread alone, and read by others.
    std::atomic<std::uint64_t> table_hits_ = 0;
};

} // namespace champion::engine
