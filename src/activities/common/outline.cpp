#include "activities/common/outline.h"

#include "chess/game/comment.h"

#include <utility>

namespace champion {
namespace {

class Outliner {
public:
    Outliner(const GameTree& tree, const std::set<NodeId>& folded) : tree_(tree), folded_(folded) {}

    std::vector<MoveRun> outline() && {
        if (has_words(NodeId::root)) {
            runs_.emplace_back();
        }
        add_line(tree_.continuation(NodeId::root), 0);
        return std::move(runs_);
    }

private:
    bool has_words(NodeId node) const {
        const std::string& comment = tree_.notes(node).comment;
        return !comment.empty() && !words_in(comment).empty();
    }

    void add_line(std::optional<NodeId> node, int depth) {
        bool is_run_open = false;
        // The alternatives to a variation's first move are listed beside it, and not within it.
        for (bool opens = depth > 0; node; node = tree_.continuation(*node), opens = false) {
            if (!std::exchange(is_run_open, true)) {
                runs_.push_back({*node, 0, depth, opens});
            }
            ++runs_.back().moves;
            if (opens && folded_.contains(*node) && tree_.continuation(*node)) {
                runs_.back().is_folded = true;
                return;
            }
            for (auto other = tree_.alternative(*node); other && !opens;
                 other = tree_.alternative(*other)) {
                add_line(other, depth + 1);
                is_run_open = false;
            }
            is_run_open = is_run_open && (depth > 0 || !has_words(*node));
        }
    }

    const GameTree& tree_;
    const std::set<NodeId>& folded_;
    std::vector<MoveRun> runs_;
};

} // namespace

std::vector<MoveRun> outline_of(const GameTree& tree, const std::set<NodeId>& folded) {
    return Outliner(tree, folded).outline();
}

std::optional<NodeId> variation_of(const GameTree& tree, NodeId node) {
    for (; node != NodeId::root; node = tree.parent(node)) {
        if (tree.continuation(tree.parent(node)) != node) {
            return node;
        }
    }
    return std::nullopt;
}

} // namespace champion
