#include "chess/game/game_tree.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

NodeId grow(GameTree& tree, NodeId node, std::string_view moves) {
    const Line line = test::line(moves, tree.position_at(node));
    for (const Move move : line.moves()) {
        node = tree.add(node, move);
    }
    return node;
}

TEST(GameTree, the_first_move_added_is_the_main_line) {
    GameTree tree;
    const NodeId main = grow(tree, NodeId::root, "e4 e5");
    const NodeId other = grow(tree, tree.parent(main), "c5");
    EXPECT_EQ(tree.end_of_line(), main);
    EXPECT_EQ(tree.alternative(main), other);
    EXPECT_EQ(tree.find(tree.parent(main), tree.move(other)), other);
    EXPECT_FALSE(tree.find(NodeId::root, tree.move(other)));
    EXPECT_EQ(tree.line_to(other).position(), test::after("e4 c5"));
}

TEST(GameTree, promoting_keeps_the_old_line_and_every_id) {
    GameTree tree;
    const NodeId old_end = grow(tree, NodeId::root, "e4 e5");
    const NodeId branch = grow(tree, NodeId::root, "d4");
    const NodeId reply = grow(tree, branch, "d5");
    const NodeId new_end = grow(tree, branch, "Nf6");
    tree.promote(new_end);
    EXPECT_THAT(tree.path_to(tree.end_of_line()), testing::ElementsAre(branch, new_end));
    EXPECT_EQ(tree.alternative(new_end), reply);
    EXPECT_EQ(tree.alternative(branch), tree.parent(old_end));
    EXPECT_EQ(tree.position_at(old_end), test::after("e4 e5"));
}

TEST(GameTree, a_note_belongs_to_one_node) {
    GameTree tree;
    const NodeId end = grow(tree, NodeId::root, "e4 e5");
    tree.edit_notes(end).comment = "Classical.";
    EXPECT_EQ(tree.notes(end).comment, "Classical.");
    EXPECT_EQ(tree.notes(tree.parent(end)), Notes());
}

TEST(GameTree, equality_heeds_order_and_notes_but_not_ids) {
    GameTree one;
    GameTree other;
    grow(one, NodeId::root, "e4");
    const NodeId queens_pawn = grow(one, NodeId::root, "d4");
    grow(other, NodeId::root, "d4");
    grow(other, NodeId::root, "e4");
    EXPECT_FALSE(one == other);
    one.promote(queens_pawn);
    EXPECT_TRUE(one == other);
    one.edit_notes(queens_pawn).glyphs = {1};
    EXPECT_FALSE(one == other);
}

TEST(GameTree, its_first_nodes_are_the_tree_as_it_once_was) {
    GameTree tree;
    const NodeId end = grow(tree, NodeId::root, "e4 e5");
    const GameTree earlier = tree;
    grow(tree, end, "Nf3");
    grow(tree, NodeId::root, "d4");
    EXPECT_TRUE(tree.first_nodes(earlier.size()) == earlier);
}

} // namespace
} // namespace champion
