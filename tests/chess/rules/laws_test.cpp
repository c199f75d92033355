#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "chess/rules/legal_moves.h"
#include "support/chess.h"

#include <gmock/gmock.h>

#include <set>

namespace champion {
namespace {

bool can_play(std::string_view fen, std::string_view move) {
    return read_move(test::position(fen), move).has_value();
}

TEST(Castling, the_rook_may_be_attacked) {
    EXPECT_TRUE(can_play("4k2r/8/8/8/8/8/8/4K2R w K -", "O-O"));
    EXPECT_TRUE(can_play("1r2k3/8/8/8/8/8/8/R3K3 w Q -", "O-O-O"));
}

TEST(Castling, the_king_may_not_leave_cross_or_enter_an_attack) {
    for (const std::string rook : {"k3r3", "k4r2", "k5r1"}) {
        EXPECT_FALSE(can_play(rook + "/8/8/8/8/8/8/4K2R w K -", "O-O")) << rook;
    }
}

TEST(Castling, nothing_may_stand_between_king_and_rook) {
    EXPECT_FALSE(can_play("4k3/8/8/8/8/8/8/RN2K3 w Q -", "O-O-O"));
}

TEST(Castling, the_right_ends_when_the_king_or_rook_moves_or_the_rook_is_taken) {
    const Position start = test::position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -");
    EXPECT_EQ(test::after("Ke2 Rh7 Ke1 Rh8", start).castling_rooks(), Bitboard("a8"_sq));
    EXPECT_EQ(test::after("Rxa8+", start).castling_rooks(), "h1"_sq | "h8"_sq);
}

TEST(Castling, in_chess960_the_king_may_stay_where_it_is) {
    EXPECT_EQ(to_fen(test::after("O-O", test::position("4k3/8/8/8/8/8/8/6KR w H -"))),
              "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST(Castling, in_chess960_the_rook_may_be_all_that_shields_the_landing_square) {
    EXPECT_FALSE(can_play("4k3/8/8/8/8/8/8/rR1K4 w B -", "O-O-O"));
}

TEST(Castling, the_king_is_dropped_on_its_landing_square_or_on_its_rook) {
    const Position position = test::position("4k3/8/8/8/8/8/8/4K2R w K -");
    EXPECT_EQ(move_between(position, "e1"_sq, "g1"_sq), test::move(position, "O-O"));
    EXPECT_EQ(move_between(position, "e1"_sq, "h1"_sq), test::move(position, "O-O"));
}

TEST(EnPassant, lasts_one_move) {
    EXPECT_TRUE(read_move(test::after("e4 a6 e5 d5"), "exd6"));
    EXPECT_FALSE(read_move(test::after("e4 a6 e5 d5 a3 a5"), "exd6"));
}

TEST(EnPassant, may_not_clear_a_rank_to_the_king) {
    EXPECT_FALSE(test::after("d5", test::position("4k3/3p4/8/K3P2r/8/8/8/8 b - -")).en_passant());
}

TEST(EnPassant, may_take_the_pawn_that_gives_check) {
    EXPECT_TRUE(can_play("4k3/8/8/3pP3/4K3/8/8/8 w - d6", "exd6"));
}

TEST(Promotion, is_compulsory_and_to_any_of_four_pieces) {
    EXPECT_THAT(test::legal_sans(test::position("8/P7/8/8/8/8/2k1n3/K1b5 w - -")),
                testing::ElementsAre("Ka2", "a8=B", "a8=N", "a8=Q", "a8=R"));
}

TEST(Pins, a_pinned_piece_still_attacks) {
    EXPECT_FALSE(can_play("4k3/4n3/8/8/2K5/8/8/4R3 w - -", "Kd5"));
}

TEST(Check, only_the_king_can_answer_a_double_check) {
    EXPECT_THAT(test::legal_sans(test::position("4r2k/8/8/8/8/3n4/8/1B2K3 w - -")),
                testing::ElementsAre("Kd1", "Kd2", "Kf1"));
}

TEST(Repetition, positions_are_the_same_by_any_road_but_not_with_other_rights) {
    EXPECT_EQ(test::line("Nf3 Nf6 Ng1 Ng8").occurrences(), 2);
    EXPECT_EQ(test::line("e4 e5 Ke2 Ke7 Ke1 Ke8").occurrences(), 1);
}

TEST(Chess960, has_960_starts_each_with_the_king_between_rooks_and_bishops_on_both_colours) {
    std::set<Key> keys;
    for (int number = 0; number < 960; ++number) {
        const Position start = test::chess960_start(number);
        keys.insert(start.key());
        ASSERT_EQ((start.pieces(Color::white, Role::bishop) & light_squares).count(), 1);
    }
    EXPECT_EQ(keys.size(), 960U);
    EXPECT_EQ(test::chess960_start(518), Position());
    EXPECT_THAT(to_fen(test::chess960_start(0)), testing::StartsWith("bbqnnrkr/"));
}

} // namespace
} // namespace champion
