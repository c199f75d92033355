#include "activities/common/move_list.h"

#include "core/base/text.h"

namespace champion {
namespace {

using Kind = ListEntry::Kind;

std::string_view glyph_symbol(std::size_t glyph) {
    constexpr std::array<std::string_view, 20> symbols{"",    "!",   "?",  "!!", "??",  "!?", "?!",
                                                       " □",  "",    "",   " =", " =",  " =", " ∞",
                                                       " +=", " =+", " ±", " ∓", " +−", " −+"};
    return glyph < symbols.size() ? symbols[glyph] : "";
}

coach::Grade grade_in(const Notes& notes) {
    using enum coach::Grade;
    for (const coach::Grade grade : {blunder, mistake, inaccuracy}) {
        if (std::ranges::count(notes.glyphs, coach::grade_glyphs[grade]) > 0) {
            return grade;
        }
    }
    return good;
}

/// Commands such as [%eval 0.3] are for programs.
std::string readable_part(std::string_view comment) {
    std::string text;
    for (auto open = comment.find("[%"); open != std::string_view::npos;
         open = comment.find("[%")) {
        text += comment.substr(0, open);
        comment.remove_prefix(std::min(comment.find(']', open), comment.size() - 1) + 1);
    }
    return std::string(trimmed(text.append(comment)));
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
        std::string text = write_move(before, tree_.move(node), style_);
        for (const std::uint8_t glyph : notes.glyphs) {
            text += glyph_symbol(glyph);
        }
        add_comment(notes.preface, depth);
        entries_.push_back({Kind::move, depth, std::move(text), node, before.move_number(),
                            before.turn(), grade_in(notes)});
        add_comment(notes.comment, depth);
    }

    void add_comment(std::string_view comment, int depth) {
        if (std::string text = readable_part(comment); !text.empty()) {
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
