#include "chess/notation/move_writer.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

std::string written(const Position& position, std::string_view move, MoveStyle style = {}) {
    return write_move(position, test::move(position, move), style);
}

std::string in_each_notation(const Position& position, std::string_view move) {
    return written(position, move, {Notation::coordinate}) + ", " +
           written(position, move, {Notation::standard}) + ", " +
           written(position, move, {Notation::abbreviated}) + ", " + written(position, move);
}

TEST(MoveWriter, spells_each_kind_of_move_in_each_notation) {
    const Position ending = test::position("k7/4P3/8/8/8/8/8/4K2R w K -");
    EXPECT_EQ(in_each_notation(Position(), "Nf3"), "g1-f3, Ng1-f3, Nf3, Nf3");
    EXPECT_EQ(in_each_notation(test::after("Nf3 e5"), "Ne5"), "f3xe5, Nf3xe5, Nxe5, Nxe5");
    EXPECT_EQ(in_each_notation(test::after("e4 a6 e5 d5"), "ed"),
              "e5xd6 ep, e5xd6 ep, exd6 ep, exd6");
    EXPECT_EQ(in_each_notation(ending, "e8Q"), "e7-e8=Q+, e7-e8=Q+, e8=Q+, e8=Q+");
    EXPECT_EQ(in_each_notation(ending, "00"), "O-O, O-O, O-O, O-O");
    EXPECT_EQ(in_each_notation(test::after("e4 f6 d4 g5"), "Qh5"), "d1-h5#, Qd1-h5#, Qh5#, Qh5#");
}

TEST(MoveWriter, can_use_classic_marks_and_figurines) {
    EXPECT_EQ(
        written(test::after("e4 e5 Qh5 Nc6 Bc4 Nf6"), "Qf7", {Notation::abbreviated, true, true}),
        "♕:f7++");
}

TEST(MoveWriter, tells_pieces_apart_by_file_then_rank_then_both) {
    const Position queens =
        test::position("7k/8/8/8/8/Q7/8/Q1Q4K b - -").after(Move("h8"_sq, "h7"_sq));
    EXPECT_EQ(written(queens, "c1b2"), "Qcb2");
    EXPECT_EQ(written(queens, "a3b2"), "Q3b2");
    EXPECT_EQ(written(queens, "a1b2"), "Qa1b2");
}

TEST(MoveWriter, a_pinned_piece_is_no_rival) {
    EXPECT_EQ(written(test::after("e4 e6 d4 d5 Nc3 Bb4"), "g1e2"), "Ne2");
}

TEST(MoveWriter, numbers_a_black_move_with_three_dots) {
    EXPECT_EQ(move_number_label(test::after("e4")), "1...");
    EXPECT_EQ(move_number_label(test::after("e4 e5")), "2.");
}

} // namespace
} // namespace champion
