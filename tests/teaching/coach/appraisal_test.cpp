#include "cases.h"
#include "teaching/coach/advice.h"

namespace champion::coach {
namespace {

using testing::HasSubstr;

TEST(Appraisal, names_the_square_that_was_left_and_the_fork_that_follows) {
    const Appraisal verdict = verdict_on(from("r2qk3/pp6/8/1N6/8/8/PP6/R3K2Q b - - 0 1"), "Qg5",
                                         {pawns(-3), "a6 Nc3"}, {pawns(8), "Nc7+ Kd7 Nxa8 a6 Kf2"});
    EXPECT_EQ(verdict.remark.text.english(),
              "This leaves c7 unguarded. White's knight can give check on c7. That forks your king "
              "and your rook on a8. You lose a rook. Better was a6, which does not allow that.");
    EXPECT_EQ(verdict.remark.motifs.front(), Motif::fork);
}

TEST(Appraisal, tells_of_a_threat_of_mate_that_was_ignored) {
    const Appraisal verdict = verdict_on(test::line("e4 e5 Qh5 Nc6 Bc4"), "Nf6",
                                         {pawns(0.2), "g6 Qf3"}, {mate_in(1), "Qxf7#"});
    EXPECT_EQ(verdict.grade, Grade::blunder);
    EXPECT_THAT(verdict.remark.text.english(),
                HasSubstr("ignores the threat of mate. White's queen can give checkmate on f7."));
}

TEST(Appraisal, a_move_that_is_mated_as_any_would_be_is_not_passed_off_as_safe) {
    const Line game = test::line("e4 e5 Qh5 g6 a3 Nh6 Qxg6 hxg6 Ba6 Bc5 Ke2 bxa6 Kf3 Bb7 Ne2 f5 "
                                 "h3 Bxe4+ Kg3 Ng4");
    const Appraisal verdict =
        verdict_on(game, "b3", {mate_in(-2), "hxg4 Qh4+"}, {mate_in(1), "Bxf2#"});
    EXPECT_TRUE(verdict.is_hopeless);
    EXPECT_THAT(verdict.remark.text.english(),
                HasSubstr("This allows checkmate with Bxf2#, but no move could have saved"));
}

TEST(Appraisal, a_piece_that_is_left_in_a_lost_game_is_a_gift_though_the_judge_would_sell_it) {
    const Line game = test::line("e4 e5 Qh5 d5 Qxf7+ Kxf7 Ba6 Nxa6 Nf3 d4 Ng5+ Ke7 Ke2 h6");
    const Appraisal verdict =
        verdict_on(game, "Kf3", {pawns(-13), "d3 hxg5 Bxg5+ Nf6"}, {pawns(15), "hxg5 d3 Nf6 Kg3"});
    EXPECT_EQ(verdict.grade, Grade::mistake);
    EXPECT_THAT(verdict.remark.text.english(), HasSubstr("take your knight on g5"));
}

TEST(Appraisal, tells_of_a_mate_that_was_missed) {
    const Appraisal verdict =
        verdict_on(test::line("f3 e5 g4"), "d5", {mate_in(1), "Qh4#"}, {pawns(-1), "Bg2 h5"});
    EXPECT_THAT(verdict.remark.text.english(), HasSubstr("You missed Qh4#, which is checkmate."));
}

TEST(Appraisal, a_slower_win_misses_no_mate_and_a_faster_loss_allows_none) {
    const Line winning = from("7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    EXPECT_THAT(verdict_on(winning, "Kf5", {mate_in(1), "Ra8#"}, {pawns(-20), "Kg7 Ra7+"})
                    .remark.text.english(),
                HasSubstr("This still wins, but more slowly. You missed Ra8#"));
    const Line losing = from("6k1/8/6K1/8/8/8/8/R7 b - - 0 1");
    EXPECT_THAT(verdict_on(losing, "Kh8", {pawns(-20), "Kf8 Re1"}, {mate_in(1), "Ra8#"})
                    .remark.text.english(),
                testing::Not(HasSubstr("allows mate")));
}

TEST(Appraisal, nobody_loses_the_queen_that_a_pawn_becomes) {
    const Appraisal verdict =
        verdict_on(from("6k1/8/8/8/8/8/1R5p/6K1 w - - 0 1"), "Kf1", {pawns(9), "Kxh2 Kf7"},
                   {pawns(6), "h1=Q+ Kf2 Qh2+ Ke3 Qxb2 Ke4 Kf7"});
    EXPECT_THAT(verdict.remark.text.english(), HasSubstr("become a queen"));
    EXPECT_THAT(verdict.remark.text.english(), testing::Not(HasSubstr("You ")));
}

TEST(Appraisal, a_trapped_rook_is_not_the_story_when_a_rook_is_given_back) {
    const Appraisal verdict = verdict_on(
        test::line("e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2"), "Be7", {pawns(0.5), "Nc6 Nf3"},
        {pawns(3), "Bxg7 Bf6 Qh5 Qe7 Bxh8 Bxh8 Qxh7 Bxa1 Qxg8+ Qf8 Qxf7+ Qxf7 Bxf7+ Kxf7"});
    EXPECT_THAT(verdict.remark.text.english(), testing::Not(HasSubstr("trapped")));
}

TEST(Appraisal, tells_of_stalemate) {
    const Appraisal verdict = verdict_on(from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"), "Qg6",
                                         {mate_in(1), "Qg7#"}, {pawns(0), ""});
    EXPECT_EQ(verdict.remark.motifs.front(), Motif::stalemate);
}

TEST(Appraisal, cites_a_rule_of_thumb_only_if_the_best_move_keeps_it) {
    const Line game = test::line("e4 e5");
    const Opinion reply{pawns(0.6), "Nf6 Qe2"};
    EXPECT_THAT(verdict_on(game, "Qg4", {pawns(0.4), "Nf3 Nc6"}, reply).remark.motifs,
                testing::ElementsAre(Motif::early_queen));
    EXPECT_THAT(verdict_on(game, "Qg4", {pawns(0.4), "Qh5 Nc6"}, reply).remark.motifs,
                testing::Not(testing::Contains(Motif::early_queen)));
}

TEST(Appraisal, invents_nothing_where_the_lines_show_no_reason) {
    const Appraisal verdict = verdict_on(from("r5k1/ppp2ppp/8/8/8/8/PPP2PPP/R5K1 w - - 0 30"), "a3",
                                         {pawns(1), "h3 h6"}, {pawns(1), "h6 b3"});
    EXPECT_EQ(verdict.remark.text.english(),
              "I see no one simple reason, but the engine thinks that this is as bad as losing two "
              "pawns. Better was h3.");
    EXPECT_THAT(verdict.remark.motifs, testing::IsEmpty());
}

TEST(Appraisal, an_even_trade_is_no_loss_of_material) {
    const Appraisal verdict = verdict_on(test::line("e4 e5 Nf3 Nc6 Bb5 a6"), "Bxc6",
                                         {pawns(1), "Ba4 Nf6"}, {pawns(0.5), "dxc6 O-O f6 d3"});
    EXPECT_THAT(verdict.remark.text.english(), testing::Not(HasSubstr("lost")));
}

TEST(Appraisal, a_lost_queen_is_not_told_as_the_removal_of_a_guard) {
    const Appraisal verdict =
        verdict_on(from("r2q1rnk/p2n3p/3b1pp1/1ppNp3/4P2N/1P1P3Q/PBP3PP/R4RK1 b - - 0 20"), "Qe7",
                   {pawns(-1), "Kg7 Ne3"}, {pawns(9), "Nxg6+ Kg7 Ngxe7 Nxe7 Qxd7 Rad8 Qg4+"});
    EXPECT_THAT(verdict.remark.text.english(), testing::Not(HasSubstr("removes")));
    EXPECT_THAT(verdict.remark.text.english(), HasSubstr("a queen"));
}

TEST(Threat, is_what_the_opponent_would_win_by_moving_again) {
    const Position position = test::after("e4 e5 Qh5 Nc6 Bc4");
    const analysis::Info now = Opinion{pawns(0.2), "g6"}.in(position);
    const auto threat = [&](Opinion if_passed) {
        return coach::threat_in(position, now, if_passed.in(position.after_pass()), {Color::black});
    };
    EXPECT_THAT(threat({mate_in(1), "Qxf7#"})->text.english(), HasSubstr("checkmate on f7"));
    EXPECT_FALSE(threat({pawns(0.1), "Nc3 g6"}));
}

} // namespace
} // namespace champion::coach
