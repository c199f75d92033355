#include "cases.h"

namespace champion::coach {
namespace {

TEST(Grades, follow_the_points_of_standing_that_are_lost) {
    EXPECT_DOUBLE_EQ(standing(pawns(0)), 50);
    EXPECT_NEAR(standing(pawns(2)) + standing(pawns(-2)), 100, 1e-9);
    EXPECT_EQ(grade_of(pawns(0.2), pawns(0)), Grade::good);
    EXPECT_EQ(grade_of(pawns(1), pawns(-2)), Grade::blunder);
    EXPECT_EQ(grade_of(pawns(15), pawns(12)), Grade::good);
    EXPECT_EQ(grade_of(pawns(0), mate_in(-1)), Grade::blunder);
    EXPECT_NEAR(accuracy_of(10), 64.6, 0.1);
}

TEST(WinningChance, grows_with_the_score_and_with_the_players_strength) {
    EXPECT_DOUBLE_EQ(winning_chance(pawns(0)), 50);
    EXPECT_NEAR(winning_chance(pawns(5), 1500), 69.5, 0.1);
    EXPECT_GT(winning_chance(pawns(3), 2200), winning_chance(pawns(3), 1000) + 5);
    EXPECT_GE(winning_chance(mate_in(9), 2600), winning_chance(pawns(30), 2600));
    EXPECT_EQ(winning_chance(mate_in(0)), 0);
}

TEST(Judge, is_scaled_by_its_name) {
    EXPECT_GT(scale_of("Stockfish 15.1"), 1.4);
    EXPECT_EQ(scale_of("Stockfish dev-20250101"), scale_of("Stockfish 17"));
    EXPECT_EQ(scale_of("Stockfish 15"), 1);
    EXPECT_EQ(scale_of("Stockfish 14.1"), 1);
    EXPECT_EQ(scale_of("Fruit 2.1"), 1);
    EXPECT_EQ(scaled(mate_in(3), 1.5), mate_in(3));
}

TEST(DecidedGame, a_piece_that_is_given_away_is_an_error_for_either_side) {
    const Appraisal losing =
        verdict_on(from("r2qk2r/ppp2ppp/8/8/8/8/PPP2PPP/4KB2 w k - 0 1"), "Ba6",
                   {pawns(-25), "Bd3 O-O"}, {pawns(28), "O-O Bd3 Re8+"});
    EXPECT_EQ(losing.grade, Grade::mistake);
    EXPECT_THAT(words_on(losing), testing::StartsWith("Black's pawn can take your bishop on a6."));
    const Appraisal winning = verdict_on(from("4k3/1p6/8/8/8/8/PPP2PPP/R2QKB1R w - - 0 1"), "Ba6",
                                         {pawns(30), "Bd3 Ke7"}, {pawns(-25), "bxa6 Qd5 Ke7"});
    EXPECT_EQ(winning.grade, Grade::mistake);
}

TEST(DecidedGame, a_piece_that_is_lost_in_any_case_is_no_gift_and_no_merit) {
    const Appraisal verdict =
        verdict_on(from("r2qk2r/ppp2ppp/8/8/8/2p5/1N1N1PPP/6K1 w - - 0 1"), "Nbc4",
                   {pawns(-25), "Ndc4 cxb2 Nxb2"}, {pawns(25), "cxd2 Nxd2 Qxd2 h3"});
    EXPECT_NE(verdict.grade, Grade::best);
    EXPECT_FALSE(verdict.merit);
}

TEST(DecidedGame, allowing_a_short_mate_is_an_error_unless_it_was_coming_anyway) {
    const Line game = from("6k1/8/6K1/8/8/8/8/R7 b - - 0 1");
    EXPECT_EQ(verdict_on(game, "Kh8", {pawns(-20), "Kf8 Re1"}, {mate_in(1), "Ra8#"}).grade,
              Grade::mistake);
    EXPECT_EQ(verdict_on(game, "Kh8", {mate_in(-2), "Kf8 Re1"}, {mate_in(1), "Ra8#"}).grade,
              Grade::good);
}

TEST(DecidedGame, missing_a_short_mate_is_an_error_and_a_long_one_is_not) {
    const Line game = from("7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    const Opinion reply{pawns(-20), "Kg7 Ra7+"};
    EXPECT_EQ(verdict_on(game, "Kf5", {mate_in(1), "Ra8#"}, reply).grade, Grade::mistake);
    EXPECT_EQ(verdict_on(game, "Kf5", {mate_in(9), "Rb1"}, reply).grade, Grade::good);
}

TEST(Praise, every_mate_is_called_checkmate_whichever_the_judge_chose) {
    const Appraisal verdict = verdict_on(from("6k1/5ppp/8/8/8/8/8/2RR2K1 w - - 0 1"), "Rd8#",
                                         {mate_in(1), "Rc8#"}, {mate_in(0), ""});
    EXPECT_EQ(verdict.grade, Grade::best);
    EXPECT_EQ(verdict.merit, Merit::checkmate);
    EXPECT_THAT(words_on(verdict), testing::StartsWith("Rd8# is checkmate."));
}

TEST(Praise, a_sacrifice_is_praised_only_if_it_is_sound) {
    const Line game = test::line("e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 Nf3 Bb4 Bd3 O-O");
    const Opinion best{pawns(5), "Bxh7+ Kxh7 Ng5+ Kg6 h4"};
    const Appraisal sound = verdict_on(game, "Bxh7+", best, {pawns(-5), "Kxh7 Ng5+ Kg6 h4"});
    EXPECT_EQ(sound.merit, Merit::sacrifice);
    EXPECT_EQ(sound.remark.lesson, "greek-gift");
    EXPECT_FALSE(verdict_on(game, "Ba6", best, {pawns(4), "Nxa6 O-O"}).merit);
}

TEST(Praise, a_defence_is_the_only_move_if_the_next_best_is_far_worse) {
    const auto merit_if = [](double next_best) {
        return verdict_on(test::line("e4 e5 Qh5 Nc6 Bc4"), "g6", {pawns(0.2), "g6 Qf3"},
                          {pawns(-0.2), "Qf3 Nf6"}, {{"", {pawns(next_best), "Qe7"}}})
            .merit;
    };
    EXPECT_EQ(merit_if(-3), Merit::only_move);
    EXPECT_EQ(merit_if(0.1), Merit::threat_met);
}

TEST(Praise, a_move_with_no_point_to_tell_gets_no_words) {
    EXPECT_EQ(
        words_on(verdict_on(test::line("e4 e5"), "a3", {pawns(0.3), "Nf3"}, {pawns(0), "Nf6 Nc3"})),
        "");
}

} // namespace
} // namespace champion::coach
