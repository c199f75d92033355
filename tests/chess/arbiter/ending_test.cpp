#include "chess/arbiter/ending.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

std::string state_of(const Line& game) {
    const auto ending = ending_of(game);
    return std::string(ending ? key_of(ending->reason) : "ongoing");
}

Explanation explained(const Line& game) {
    return explain(ending_of(game).value(), game);
}

std::string state_at(std::string_view fen) {
    return state_of(Line(test::position(fen)));
}

TEST(Ending, a_mate_shows_the_covered_squares_and_who_covers_them) {
    const Evidence evidence =
        explained(test::line("Ra8", test::position("6k1/5pp1/8/8/8/3B4/8/R3K3 w - -"))).evidence;
    EXPECT_EQ(evidence.barred, "f8"_sq | "h8"_sq | "h7"_sq);
    EXPECT_EQ(evidence.noted, "a8"_sq | "d3"_sq);
    EXPECT_THAT(evidence.attacks, testing::ElementsAre(Stroke{"a8"_sq, "g8"_sq}));
}

TEST(Ending, a_stalemate_names_the_pinned_men) {
    const Explanation why = explained(Line(test::position("kb5R/8/1K6/p7/P7/8/8/8 b - -")));
    EXPECT_THAT(why.text.english(), testing::HasSubstr("A pin holds the bishop on b8"));
    EXPECT_EQ(why.evidence.barred, "a7"_sq | "b7"_sq);
}

TEST(Ending, a_dead_position_shows_its_wall_or_its_forced_line) {
    const Position wall = test::position("8/2k5/8/p1p1p1p1/P1P1P1P1/8/5K2/8 b - -");
    EXPECT_EQ(explained(Line(wall)).evidence.noted, wall.pieces(Role::pawn));
    EXPECT_THAT(explained(Line(test::position("7k/6Q1/8/8/8/8/8/K7 b - -"))).text.english(),
                testing::HasSubstr("1... Kxg7"));
}

TEST(Ending, a_mate_names_the_winner_and_the_piece_that_gives_it) {
    const Line game = test::line("f3 e5 g4 Qh4");
    const Ending ending = ending_of(game).value();
    EXPECT_EQ(winner_of(ending.result), Color::black);
    EXPECT_THAT(explain(ending, game).text.english(),
                testing::HasSubstr("king on e1 is attacked by the queen on h4"));
}

TEST(Ending, one_minor_piece_or_bishops_on_one_colour_cannot_mate) {
    for (const std::string rank : {"8", "N7", "b7", "B1b1B3"}) {
        EXPECT_EQ(state_at("4k3/8/8/8/8/" + rank + "/8/4K3"), "dead-position") << rank;
    }
}

TEST(Ending, any_other_material_can_mate_with_help) {
    for (const std::string rank : {"NN6", "Nn6", "Nb6", "Bb6", "P7", "r7"}) {
        EXPECT_EQ(state_at("4k3/8/8/8/8/" + rank + "/8/4K3"), "ongoing") << rank;
    }
}

} // namespace
} // namespace champion
