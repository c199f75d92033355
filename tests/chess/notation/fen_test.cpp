#include "chess/notation/fen.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

using testing::HasSubstr;

std::string why_refused(std::string_view fen) {
    const auto position = position_from_fen(fen);
    return position ? "accepted" : position.error().english();
}

std::vector<Flaw::Kind> warnings_for(std::string_view fen) {
    std::vector<Flaw::Kind> kinds;
    for (const Flaw& flaw : harmless_flaws(test::position(fen).setup())) {
        kinds.push_back(flaw.kind);
    }
    return kinds;
}

TEST(Fen, any_position_comes_back_as_it_was_written) {
    for (const Position& position : test::random_positions(1, 2000)) {
        ASSERT_EQ(test::position(to_fen(position)), position);
    }
}

TEST(Fen, later_fields_may_be_left_out) {
    EXPECT_EQ(to_fen(test::position("4k3/8/8/8/8/8/8/4K3")), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    EXPECT_EQ(to_fen(test::position(" 4k3/8/8/8/8/8/8/4K3/  B - - 7 0 ")),
              "4k3/8/8/8/8/8/8/4K3 b - - 7 1");
}

TEST(Fen, an_inner_rook_is_named_by_its_file) {
    EXPECT_EQ(to_fen(test::position("4k2r/8/8/8/8/8/8/4K1RR w Gh -")),
              "4k2r/8/8/8/8/8/8/4K1RR w Gk - 0 1");
}

TEST(Fen, en_passant_is_written_only_where_the_capture_is_legal) {
    EXPECT_THAT(to_fen(test::after("e4")), HasSubstr(" KQkq - "));
    EXPECT_THAT(to_fen(test::after("e4 a6 e5 d5")), HasSubstr(" KQkq d6 "));
}

TEST(Fen, each_fault_of_syntax_is_named) {
    EXPECT_THAT(why_refused(" "), HasSubstr("empty"));
    EXPECT_THAT(why_refused("4k3/8/4K3"), HasSubstr("needs 8 ranks"));
    EXPECT_THAT(why_refused("4k3/8/8/8/8/8/7/4K3"), HasSubstr("Rank 2 needs 8 squares, but has 7"));
    EXPECT_THAT(why_refused("4k3p/8/8/8/8/8/8/4K3"),
                HasSubstr("Rank 8 needs 8 squares, but has 9"));
    EXPECT_THAT(why_refused("4♚3/8/8/8/8/8/8/4K3"), HasSubstr("“♚” in rank 8"));
    const std::string kings = "4k3/8/8/8/8/8/8/4K3 ";
    EXPECT_THAT(why_refused(kings + "x"), HasSubstr("side to move"));
    EXPECT_THAT(why_refused(kings + "w X"), HasSubstr("castling rights"));
    EXPECT_THAT(why_refused(kings + "w - e9"), HasSubstr("en passant field"));
    EXPECT_THAT(why_refused(kings + "w - - -1"), HasSubstr("half-move clock"));
    EXPECT_THAT(why_refused(kings + "w - - 0 99999999999"), HasSubstr("move number"));
    EXPECT_THAT(why_refused(kings + "w - - 0 1 more"), HasSubstr("“more” follows"));
}

TEST(Fen, each_way_of_being_unplayable_is_named) {
    EXPECT_EQ(why_refused("8/8/8/8/8/8/8/4K3"), "Black has no king.");
    EXPECT_EQ(why_refused("4k3/8/8/8/8/8/8/K3K3"), "White has more than one king.");
    EXPECT_THAT(why_refused("P3k3/8/8/8/8/8/8/4K3"), HasSubstr("pawn on a8"));
    EXPECT_THAT(why_refused("8/8/8/8/8/8/4k3/4K3"), HasSubstr("next to each other"));
    EXPECT_THAT(why_refused("4k3/8/8/8/8/8/4R3/4K3 w"), HasSubstr("Black is in check from e2"));
    EXPECT_THAT(why_refused("4k3/8/8/8/8/8/8/4K3 w K"), HasSubstr("rook on h1"));
    EXPECT_THAT(why_refused("4k3/8/8/8/8/8/4K3/7R w K"), HasSubstr("rook on h1"));
    EXPECT_THAT(why_refused("4k3/8/8/4P3/8/8/8/4K3 w - d6"), HasSubstr("marked on d6"));
    EXPECT_THAT(why_refused("4k3/8/8/8/8/8/8/4K3 w - a8"), HasSubstr("marked on a8"));
}

TEST(Fen, what_no_game_could_reach_is_only_a_warning) {
    using testing::ElementsAre;
    using Kind = Flaw::Kind;
    EXPECT_THAT(warnings_for("4k3/8/8/8/8/P7/PPPPPPPP/4K3"), ElementsAre(Kind::too_many_pawns));
    EXPECT_THAT(warnings_for("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3"), ElementsAre(Kind::too_many_pieces));
    EXPECT_THAT(warnings_for("4k3/8/8/8/8/3n1n2/8/4K3"), ElementsAre(Kind::impossible_check));
    EXPECT_THAT(warnings_for("4k3/8/8/8/r3K2r/8/8/8"), ElementsAre(Kind::impossible_check));
}

TEST(LooseFen, drops_stale_rights) {
    EXPECT_EQ(to_fen(position_from_loose_fen("4k3/8/8/8/8/8/8/1R2K2R w KQkq e6").value()),
              "4k3/8/8/8/8/8/8/1R2K2R w K - 0 1");
}

TEST(LooseFen, keeps_the_rights_of_every_chess960_start) {
    for (int number = 0; number < 960; ++number) {
        const Position start = test::chess960_start(number);
        ASSERT_EQ(position_from_loose_fen(to_fen(start)).value(), start);
    }
    EXPECT_EQ(variant_needed_by(test::chess960_start(0)), Variant::chess960);
    EXPECT_EQ(variant_needed_by(Position()), Variant::standard);
}

} // namespace
} // namespace champion
