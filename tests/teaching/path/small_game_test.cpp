#include "chess/notation/fen.h"
#include "support/chess.h"
#include "teaching/path/small_game.h"

#include <gtest/gtest.h>

namespace champion::path {
namespace {

using Kind = SmallGame::Kind;
using State = SmallGame::State;

SmallGame game_of(Kind kind, std::string_view board, Bitboard stars = {}) {
    return {kind, parse_fen(board).value().placement, stars};
}

void play_and_answer(SmallGame& game, Hop hop) {
    game.play(hop);
    game.answer();
}

TEST(SmallGame, a_star_is_collected_by_landing_on_it_and_not_by_passing_over_it) {
    SmallGame game = game_of(Kind::walk, "8/8/8/8/8/8/8/R7", "a4"_sq | "a8"_sq);
    play_and_answer(game, {"a1"_sq, "a8"_sq});
    EXPECT_EQ(game.stars, Bitboard("a4"_sq));
    EXPECT_EQ(game.state, State::going);
    play_and_answer(game, {"a8"_sq, "a4"_sq});
    EXPECT_EQ(game.state, State::won);
}

TEST(SmallGame, a_knight_needs_six_moves_from_corner_to_corner) {
    EXPECT_EQ(way_to_win(game_of(Kind::walk, "8/8/8/8/8/8/8/N7", "h8"_sq)).size(), 6);
}

TEST(SmallGame, a_bishop_never_reaches_a_star_of_the_other_colour) {
    EXPECT_TRUE(way_to_win(game_of(Kind::walk, "8/8/8/8/8/8/8/B7", "a2"_sq)).empty());
}

TEST(SmallGame, a_pawn_may_take_two_steps_from_home_but_cannot_jump) {
    EXPECT_EQ(game_of(Kind::walk, "8/8/8/8/8/8/4P3/8").reach("e2"_sq), "e3"_sq | "e4"_sq);
    EXPECT_EQ(game_of(Kind::walk, "8/8/8/8/8/3pp3/4P3/8").reach("e2"_sq), Bitboard("d3"_sq));
}

TEST(SmallGame, the_guard_must_be_taken_before_the_man_that_it_guards) {
    SmallGame game = game_of(Kind::guarded, "8/8/2p5/3p4/8/8/8/3R4");
    EXPECT_EQ(way_to_win(game).back().to, "d5"_sq);
    play_and_answer(game, {"d1"_sq, "d5"_sq});
    EXPECT_EQ(game.state, State::lost);
}

TEST(SmallGame, the_last_star_does_not_count_if_the_piece_is_taken_there) {
    SmallGame game = game_of(Kind::guarded, "8/8/2p5/8/8/8/8/3R4", "d5"_sq);
    play_and_answer(game, {"d1"_sq, "d5"_sq});
    EXPECT_EQ(game.state, State::lost);
}

TEST(SmallGame, a_race_is_lost_by_the_pawn_that_dawdles) {
    SmallGame game = game_of(Kind::race, "8/7p/8/8/8/8/P7/8");
    EXPECT_EQ(way_to_win(game).size(), 5);
    for (Square at = "a2"_sq; game.state == State::going; at = at + 8) {
        play_and_answer(game, {at, at + 8});
    }
    EXPECT_EQ(game.state, State::lost);
    EXPECT_EQ(game.men.at("h1"_sq), Piece(Color::black, Role::queen));
}

} // namespace
} // namespace champion::path
