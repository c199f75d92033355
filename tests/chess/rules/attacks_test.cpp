#include "chess/rules/attacks.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

Bitboard ray(Square from, int columns, int rows, Bitboard occupied) {
    const auto next = Square::at(from.column() + columns, from.row() + rows);
    if (!next) {
        return {};
    }
    return occupied.contains(*next) ? *next : *next | ray(*next, columns, rows, occupied);
}

TEST(Attacks, the_sliders_tables_equal_a_walk_along_their_rays) {
    Random random(1);
    for (const Square from : all_squares) {
        for (int trial = 0; trial < 100; ++trial) {
            const std::uint64_t half = random.next();
            const Bitboard men(half & random.next());
            ASSERT_EQ(rook_attacks(from, men), ray(from, 1, 0, men) | ray(from, -1, 0, men) |
                                                   ray(from, 0, 1, men) | ray(from, 0, -1, men));
            ASSERT_EQ(bishop_attacks(from, men), ray(from, 1, 1, men) | ray(from, -1, 1, men) |
                                                     ray(from, 1, -1, men) |
                                                     ray(from, -1, -1, men));
        }
    }
}

TEST(Attacks, nothing_wraps_round_the_edge) {
    EXPECT_EQ(knight_attacks("h1"_sq), "g3"_sq | "f2"_sq);
    EXPECT_EQ(king_attacks("a8"_sq), "a7"_sq | "b7"_sq | "b8"_sq);
    EXPECT_EQ(pawn_attacks(Color::white, "h4"_sq), Bitboard("g5"_sq));
    EXPECT_EQ(pawn_attacks(Color::black, "a4"_sq), Bitboard("b3"_sq));
}

TEST(Attacks, only_squares_in_line_have_anything_between_them) {
    EXPECT_EQ(between("a1"_sq, "d4"_sq), "b2"_sq | "c3"_sq);
    EXPECT_EQ(line_through("e2"_sq, "e4"_sq), Bitboard(File::e));
    EXPECT_TRUE((between("a1"_sq, "b3"_sq) | line_through("a1"_sq, "b3"_sq)).empty());
}

TEST(Board, h1_is_light_and_each_queen_starts_on_her_own_colour) {
    EXPECT_TRUE("h1"_sq.is_light());
    EXPECT_EQ(Position().pieces(Role::queen) & light_squares,
              Position().pieces(Color::white, Role::queen));
}

} // namespace
} // namespace champion
