#include "chess/notation/move_reader.h"
#include "chess/notation/move_writer.h"
#include "chess/notation/plain_move.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/legal_moves.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

/// The move in SAN, or else why it was refused.
std::string typed(const Position& position, std::string_view text) {
    const auto move = read_move(position, text);
    return move ? write_move(position, *move) : move.error().message.english();
}

void expect_all_mean(std::string_view san, const Position& position,
                     std::initializer_list<std::string_view> spellings) {
    for (const std::string_view spelling : spellings) {
        EXPECT_EQ(typed(position, spelling), san) << spelling;
    }
}

TEST(MoveReader, a_piece_move_may_be_spelt_in_many_ways) {
    expect_all_mean("Nf3", Position(),
                    {"nf3", "NF3", "g1f3", "G1-F3", "Ng1–f3", "Ngf3", "N1f3", "♘f3", " 1. N f3!? ",
                     "Sf3", "Cf3", "Ｎｆ３"});
}

TEST(MoveReader, a_capture_may_be_spelt_in_many_ways) {
    expect_all_mean("exd5", test::after("e4 d5"),
                    {"ed", "exd", "ed5", "e:d5", "eXd5", "e×d5", "ed5:", "e4xd5", "xd5", "Pxd5"});
}

TEST(MoveReader, castling_may_be_spelt_in_many_ways) {
    const Position position = test::position("4k3/8/8/8/8/8/8/R3K2R w KQ -");
    expect_all_mean("O-O", position, {"0-0", "o-o", "OO", "O–O", "О-О", "e1g1", "e1h1", "Ke1-g1"});
    expect_all_mean("O-O-O", position, {"0-0-0", "ooo", "0—0—0", "e1c1"});
}

TEST(MoveReader, promotion_may_be_spelt_in_many_ways) {
    expect_all_mean("b8=Q", test::position("8/1P6/8/8/8/k7/8/7K w - -"),
                    {"b8Q", "b8q", "b8(Q)", "b8/Q", "b7b8q", "b8=♕", "b8=D", "B8=Q"});
}

TEST(MoveReader, case_tells_a_bishop_from_the_b_pawn_only_when_both_can_move) {
    const Position both = test::position("4k3/8/8/8/8/2n5/1P1B4/4K3 w - -");
    EXPECT_EQ(typed(both, "bxc3"), "bxc3");
    EXPECT_EQ(typed(both, "Bxc3"), "Bxc3");
    EXPECT_EQ(typed(test::after("e4 e5"), "bc4"), "Bc4");
}

TEST(MoveReader, a_slip_in_english_is_not_taken_for_french) {
    EXPECT_EQ(typed(test::after("e4 e5"), "Re2"), "“Re2” is not a legal move for White here.");
}

TEST(MoveReader, says_what_more_is_needed) {
    EXPECT_EQ(typed(test::after("d4 d5 Nf3 e6"), "Nd2"),
              "“Nd2” is ambiguous: it could be Nbd2 or Nfd2.");
    EXPECT_EQ(typed(test::position("8/1P6/8/8/8/k7/8/7K w - -"), "b8"),
              "“b8” must name the new piece, as in b8=Q.");
}

TEST(MoveReader, scraps_and_passes_are_not_moves) {
    for (const char* text : {"", "b", "bx", "N", "e9", "--", "0000", "hello", "1."}) {
        const auto move = read_move(test::after("b4 c5"), text);
        ASSERT_FALSE(move) << text;
        EXPECT_EQ(move.error().kind, Misreading::Kind::not_a_move) << text;
    }
}

TEST(AnyMove, is_read_back_from_every_notation) {
    Random random(1);
    for (const Position& position : test::random_positions(1, 600)) {
        for (const Move move : legal_moves(position)) {
            const MoveStyle style{static_cast<Notation>(random.below(4)), random.chance(0.3),
                                  random.chance(0.3)};
            ASSERT_EQ(test::move(position, write_move(position, move, style)), move) << position;
            ASSERT_EQ(parse_uci_move(position, to_uci(move, Variant::chess960)), move) << position;
        }
    }
}

TEST(PlainMove, never_differs_from_the_forgiving_reader) {
    Random random(2);
    int answered = 0;
    for (const Position& position : test::random_positions(2, 1500)) {
        for (const Move move : legal_moves(position)) {
            std::string text = random.chance(0.8) ? write_move(position, move) : to_uci(move);
            text[random.below(text.size())] =
                random.pick(std::string_view("abcdefgh12345678NBRQKx+"));
            if (const Move plain = read_plain_move(position, text)) {
                ASSERT_EQ(test::move(position, text), plain) << position << ' ' << text;
                ++answered;
            }
        }
    }
    EXPECT_GT(answered, 1000);
}

TEST(UciMove, castling_is_written_as_the_variant_asks) {
    const Move castling("e1"_sq, "h1"_sq, Move::Kind::castling);
    EXPECT_EQ(to_uci(castling), "e1g1");
    EXPECT_EQ(to_uci(castling, Variant::chess960), "e1h1");
}

TEST(UciMove, is_strict) {
    for (const char* text : {"e2e5", "e2e4q", "e2e4 ", "Nf3", "0000", "e7e5"}) {
        EXPECT_FALSE(parse_uci_move(Position(), text)) << text;
    }
}

} // namespace
} // namespace champion
