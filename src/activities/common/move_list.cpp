#include "activities/common/move_list.h"

#include "chess/game/comment.h"
#include "chess/game/glyphs.h"

namespace champion {
namespace {

using Kind = ListEntry::Kind;

coach::Grade grade_in(const Notes& notes) {
    using enum coach::Grade;
    for (const coach::Grade grade : {blunder, mistake, inaccuracy}) {
        if (std::ranges::count(notes.glyphs, coach::grade_glyphs[grade]) > 0) {
            return grade;
        }
    }
    return good;
}

class Lister {
public:
    Lister(const GameTree& tree, std::size_t nodes, MoveStyle style)
        : tree_(tree), nodes_(nodes), style_(style) {}

    std::vector<ListEntry> list() && {
        add_comment(tree_.notes(NodeId::root).comment, 0);
        add_line(listed(tree_.continuation(NodeId::root)), tree_.start(), 0);
        return std::move(entries_);
    }

private:
    /// The first of this node and its alternatives that may be listed.
    std::optional<NodeId> listed(std::optional<NodeId> node) const {
        while (node && static_cast<std::size_t>(*node) >= nodes_) {
            node = tree_.alternative(*node);
        }
        return node;
    }

    void add_line(std::optional<NodeId> node, Position position, int depth) {
        // The alternatives to a variation's first move are its own siblings, listed beside it.
        for (bool has_own = depth == 0; node; has_own = true) {
            add_move(*node, position, depth);
            for (auto other = listed(tree_.alternative(*node)); has_own && other;
                 other = listed(tree_.alternative(*other))) {
                entries_.push_back({Kind::open_variation, depth + 1});
                add_line(other, position, depth + 1);
                entries_.push_back({Kind::close_variation, depth + 1});
            }
            position = position.after_move_or_pass(tree_.move(*node));
            node = listed(tree_.continuation(*node));
        }
    }

    void add_move(NodeId node, const Position& before, int depth) {
        const Notes& notes = tree_.notes(node);
        std::string text = with_signs(write_move(before, tree_.move(node), style_), notes.glyphs);
        add_comment(notes.preface, depth);
        entries_.push_back({Kind::move, depth, std::move(text), node, before.move_number(),
                            before.turn(), grade_in(notes)});
        add_comment(notes.comment, depth);
    }

    void add_comment(std::string_view comment, int depth) {
        if (std::string text = words_in(comment); !text.empty()) {
            entries_.push_back({Kind::comment, depth, std::move(text)});
        }
    }

    const GameTree& tree_;
    std::size_t nodes_;
    MoveStyle style_;
    std::vector<ListEntry> entries_;
};

} // namespace

std::vector<ListEntry> list_moves(const GameTree& tree, std::size_t nodes, MoveStyle style) {
    return Lister(tree, nodes, style).list();
}

std::vector<Piece> captured_up_to(const GameTree& tree, NodeId node) {
    std::vector<Piece> taken;
    Position position = tree.start();
    for (const NodeId step : tree.path_to(node)) {
        const Move move = tree.move(step);
        if (const Piece victim = move == Move::pass() ? Piece() : position.captured_by(move)) {
            taken.push_back(victim);
        }
        position = position.after_move_or_pass(move);
    }
    return taken;
}

ByColor<std::vector<Role>> captures_up_to(const GameTree& tree, NodeId node) {
    ByColor<std::vector<Role>> taken;
    for (const Piece victim : captured_up_to(tree, node)) {
        taken[~victim.color()].push_back(victim.role());
    }
    for (std::vector<Role>& roles : taken) {
        std::ranges::sort(roles);
    }
    return taken;
}

} // namespace champion
