#include "chess/notation/fen.h"
#include "summary.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

const std::string pawn_ending = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

TEST(PositionLine, may_have_a_label_and_moves) {
    expect_all_read_as("e4 Kd7 *",
                       {pawn_ending + "\n1. e4 Kd7", pawn_ending + " e4 Kd7",
                        pawn_ending + " 1. e4 ♚d7", "Position: " + pawn_ending + "\n1. e4 Kd7",
                        "position fen " + pawn_ending + " moves e2e4 e8d7",
                        "[fen \"" + pawn_ending + "\"]\n23. e4 Kd7"});
}

TEST(PositionLine, each_one_starts_a_game) {
    EXPECT_EQ(summary_of("1. " + pawn_ending + "\n2. " + pawn_ending), "* | *");
    EXPECT_EQ(summary_of("1. e4 e5\n" + pawn_ending + "\n1. Kd2"), "e4 e5 * | Kd2 *");
}

TEST(PositionLine, a_position_in_a_comment_is_only_a_comment) {
    expect_all_read_as("d4 d5 *",
                       {"1. d4 {" + pawn_ending + "} d5", "1. d4 ; " + pawn_ending + "\nd5",
                        "[Event \"A\"]\n\n1. d4 { " + pawn_ending + " } d5"});
}

TEST(Epd, its_operations_become_a_name_counters_and_a_comment) {
    const Game game =
        only_game_in("4k3/8/8/8/8/8/4P3/4K3 b - - bm Kd7 Ke7; id \"Réti…\"; hmvc 3; fmvn 40;");
    EXPECT_EQ(to_fen(game.tree.start()), "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40");
    EXPECT_EQ(game.tags.get("Event"), "Réti…");
    EXPECT_EQ(game.tree.notes(NodeId::root).comment, "bm Kd7 Ke7;");
    EXPECT_EQ(game.tree.size(), 1U);
}

TEST(SetUp, whites_reply_to_blacks_first_move_may_have_either_number) {
    const std::string tag = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b\"]\n";
    expect_all_read_as("Kd7 e4 Ke6 Kd2 *",
                       {tag + "1... Kd7 2. e4 Ke6 3. Kd2", tag + "1... Kd7 1. e4 Ke6 2. Kd2",
                        tag + "1. Kd7 e4 2. Ke6 Kd2"});
}

} // namespace
} // namespace champion::pgn
