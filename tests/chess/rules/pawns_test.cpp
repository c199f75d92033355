#include "chess/rules/pawns.h"
#include "support/chess.h"

#include <gtest/gtest.h>

namespace champion {
namespace {

TEST(Pawns, one_is_passed_once_it_is_level_with_the_enemys_beside_it) {
    const Position position = test::position("4k3/6p1/8/1pP4P/8/8/8/4K3 w - - 0 1");
    EXPECT_EQ(passed_pawns(position, Color::white), Bitboard("c5"_sq));
    EXPECT_EQ(passed_pawns(position, Color::black), Bitboard("b5"_sq));
    EXPECT_TRUE(is_passed(position, "g8"_sq, Color::white));
}

TEST(Pawns, the_edge_files_are_not_neighbours) {
    const Position position = test::position("4k3/8/8/8/8/2P5/P1PP3P/4K3 w - - 0 1");
    EXPECT_EQ(isolated_pawns(position, Color::white), "a2"_sq | "h2"_sq);
    EXPECT_EQ(doubled_pawns(position, Color::white), "c2"_sq | "c3"_sq);
}

TEST(Pawns, the_sicilian_d_pawn_is_backward_after_e5) {
    EXPECT_EQ(backward_pawns(test::after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 e5"), Color::black),
              Bitboard("d6"_sq));
}

} // namespace
} // namespace champion
