#include "cases.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

int gain_by(std::string_view move, std::string_view fen) {
    const Position position = test::position(fen);
    return exchange_gain(position, test::move(position, move));
}

TEST(Safety, a_bishop_for_a_knight_wins_nothing) {
    EXPECT_EQ(gain_by("Nxd5", "6k1/8/4p3/3b4/8/2N5/8/6K1 w - - 0 1"), 0);
}

TEST(Safety, a_pinned_pawn_cannot_take_back) {
    EXPECT_EQ(gain_by("Nxd5", "4k3/8/4p3/3b4/8/2N5/8/4R1K1 w - - 0 1"), 3);
}

TEST(Safety, a_rook_behind_a_rook_joins_the_exchange) {
    EXPECT_EQ(gain_by("Rxd5", "3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1"), 1);
    EXPECT_EQ(gain_by("Rxd5", "3r2k1/8/8/3p4/8/8/3R4/6K1 w - - 0 1"), -4);
}

TEST(Safety, a_pawn_that_can_be_taken_en_passant_is_to_be_won_where_it_stands) {
    const Position position = test::position("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
    EXPECT_EQ(men_to_be_won(position), Bitboard("d5"_sq));
}

TEST(Safety, a_man_is_in_danger_if_it_would_be_lost_after_a_pass) {
    EXPECT_EQ(men_in_danger(test::after("e4 e5 Nf3")), Bitboard("e5"_sq));
    EXPECT_EQ(men_in_danger(test::after("e4 e5 Nf3 Nc6 Bc4")), Bitboard());
}

} // namespace
} // namespace champion::coach
