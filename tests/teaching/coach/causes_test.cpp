// Each kind of explanation that is true, but that a teacher would not give.

#include "cases.h"

namespace champion::coach {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Cause, a_reply_that_is_as_good_after_the_best_move_is_no_reason) {
    const Line game = from("r3k3/ppp2ppp/8/8/6b1/5N2/PPP2PPP/R3K3 b - - 0 1");
    EXPECT_THAT(words_on(verdict_on(game, "a6", {pawns(0.5), "Kd7 h3"}, {pawns(0.5), "h3 Bh5"})),
                Not(HasSubstr("attacks")));
}

TEST(Cause, a_threat_that_takes_a_search_to_see_is_still_a_threat) {
    const Line game = from("r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 b - - 0 1");
    const Opinion fork{pawns(4), "Nc7+ Kd7 Nxa8 Kc6 Kf2"};
    EXPECT_THAT(words_on(verdict_on(game, "h6", {pawns(3), "Kd7 Kf2"}, fork, {{"--", fork}})),
                testing::StartsWith(
                    "This ignores a threat. White's knight can give check on c7. That forks"));
}

TEST(Cause, the_queen_that_is_left_attacked_comes_before_a_pawn) {
    const Appraisal verdict = verdict_on(from("r3k3/ppp2ppp/8/4n3/2Q5/8/PPP2PPP/6K1 w - - 0 1"),
                                         "h3", {pawns(3), "Qxc7 Nc6"}, {pawns(15), "Nxc4 b3 Nd6"});
    EXPECT_THAT(words_on(verdict),
                testing::StartsWith("This ignores the attack on your queen on c4."));
    EXPECT_EQ(verdict.remark.lesson, "what-is-threatened");
}

TEST(Cause, what_a_move_loses_is_told_before_what_it_misses) {
    const Appraisal verdict = verdict_on(from("6k1/5ppp/1p6/8/8/8/5PPP/R5K1 w - - 0 1"), "Ra5",
                                         {mate_in(1), "Ra8#"}, {pawns(5), "bxa5 Kf1 a4"});
    EXPECT_EQ(
        words_on(verdict),
        "Black's pawn can take your rook on a5. Nothing guards it. Instead, Ra8# was checkmate.");
}

TEST(Cause, if_both_moves_take_the_same_piece_only_their_difference_is_told) {
    const Appraisal verdict =
        verdict_on(from("r2R2k1/pp2bppp/8/8/8/8/PP3PPP/2B3K1 b - - 0 1"), "Bxd8",
                   {pawns(5), "Rxd8 Kf1 Kf8"}, {pawns(-3), "Kf1 Kf8 Ke2"});
    EXPECT_THAT(words_on(verdict),
                testing::StartsWith("It was better to take with your rook on a8"));
    EXPECT_EQ(verdict.remark.lesson, "open-files");
}

TEST(Cause, the_natural_defence_is_refuted_though_the_judge_would_not_try_it) {
    // The rook guards both the knight and the back rank.
    const Line game = from("3r2k1/5ppp/8/3n4/8/1B6/5PPP/4R1K1 b - - 0 1");
    const Appraisal verdict =
        verdict_on(game, "Kh8", {pawns(-4), "Kf8 h3"}, {pawns(12), "Bxd5 g6 Bxf7 Kg7"},
                   {{"Kh8 Bxd5", {mate_in(-1), "Rxd5 Re8#"}}});
    EXPECT_THAT(words_on(verdict),
                HasSubstr("If your rook on d8 takes back, White's rook mates on e8."));
    EXPECT_EQ(verdict.remark.lesson, "overloading");
}

TEST(Cause, a_count_never_stops_in_the_middle_of_an_exchange) {
    const Appraisal verdict = verdict_on(from("6k1/5ppp/4b3/8/2P5/3P4/5PPP/4N1K1 w - - 0 1"), "h3",
                                         {pawns(4), "Kf1 Kf8"}, {pawns(-2), "Bxc4"});
    EXPECT_THAT(words_on(verdict), Not(HasSubstr("lose")));
}

TEST(Cause, a_repetition_in_a_won_game_is_the_reason_whoever_completes_it) {
    const Position start = test::position("6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1");
    const Opinion best{pawns(12), "Kf1 Ke7"};
    const Appraisal third = verdict_on(test::line("Kf8 Rb1 Ke8 Ra1 Kf8 Rb1 Ke8 Ra1 Kf8", start),
                                       "Rb1", best, {pawns(0), "Ke8"});
    EXPECT_THAT(words_on(third), HasSubstr("repeats the position a third time"));
    EXPECT_EQ(third.remark.lesson, "repetition");
    EXPECT_THAT(words_on(verdict_on(test::line("Kf8 Rb1 Ke8 Ra1 Kf8 Rb1 Ke8", start), "Ra1", best,
                                    {pawns(0), "Kf8"})),
                HasSubstr("lets Black repeat"));
    EXPECT_THAT(words_on(verdict_on(test::line("Kf8", start), "Rb1", best, {pawns(0), "Ke8"})),
                Not(HasSubstr("repeat")));
}

TEST(Cause, a_move_may_be_best_for_what_it_prevents) {
    const Appraisal verdict =
        verdict_on(from("r2qk2r/ppp2ppp/2n2n2/8/8/1P6/P1P1NPPP/R1BQ1RK1 w kq - 0 20"), "h3",
                   {pawns(1.2), "Ba3 a6 c3"}, {pawns(0), "O-O c3 a6"});
    EXPECT_THAT(words_on(verdict), HasSubstr("Ba3, to stop Black's king from castling"));
}

TEST(Cause, a_pawn_break_is_named_as_one) {
    const Appraisal verdict = verdict_on(test::line("e4 e6 d4 d5 e5"), "Be7",
                                         {pawns(-0.3), "c5 c3 Nc6"}, {pawns(1.3), "Nf3 h6 c3"});
    EXPECT_EQ(verdict.remark.lesson, "pawn-breaks");
    EXPECT_THAT(words_on(verdict), HasSubstr("the pawn on d4"));
}

TEST(Cause, a_small_difference_is_not_blamed_for_a_large_loss) {
    const Line game = from("r5k1/ppp2ppp/8/8/8/8/PPP2PPP/R5K1 w - - 0 30");
    const auto lesson_if = [&](double reply) {
        return verdict_on(game, "a3", {pawns(0.5), "Rd1 Kf8 h3"}, {pawns(reply), "Kf8 h3 h6"})
            .remark.lesson;
    };
    EXPECT_EQ(lesson_if(0.5), "open-files");
    EXPECT_EQ(lesson_if(5), "");
}

TEST(Cause, pawn_endings_are_told_by_their_own_rules) {
    EXPECT_EQ(verdict_on(from("8/8/8/P2k4/8/8/8/7K b - - 0 1"), "Ke4", {pawns(0), "Kc5 a6"},
                         {pawns(20), "a6 Kd5 a7"})
                  .remark.lesson,
              "rule-of-the-square");
    EXPECT_EQ(verdict_on(from("8/4k3/8/8/3K4/8/4P3/8 w - - 0 1"), "e4", {pawns(9), "Ke4 Ke6 e3"},
                         {pawns(0), "Kd6 e5+ Ke6"})
                  .remark.lesson,
              "key-squares");
    EXPECT_EQ(verdict_on(from("8/5k2/8/p3K3/P7/8/8/8 b - - 0 1"), "Kg6", {pawns(0), "Ke7 Kd5"},
                         {pawns(9), "Kd5 Kf6 Kc5"})
                  .remark.lesson,
              "opposition");
}

TEST(Cause, a_piece_that_is_won_back_at_once_is_not_lost) {
    const Appraisal verdict =
        verdict_on(test::line("e4 e5 Nc3 Nf6 Bc4"), "Nxe4", {pawns(0), "Nc6 d3"},
                   {pawns(1.3), "Nxe4 d5 Bd3 dxe4 Bxe4 Bd6"});
    EXPECT_GE(verdict.grade, Grade::inaccuracy);
    EXPECT_THAT(words_on(verdict), Not(HasSubstr("lose")));
}

TEST(Cause, a_pawn_that_the_judge_gives_up_freely_is_not_won) {
    const Appraisal verdict =
        verdict_on(test::line("e4 e5"), "Be2", {pawns(1), "Nf3 a6 Nxe5 Qe7 d4 d6 Nf3"},
                   {pawns(0.2), "Nf6 d3"});
    EXPECT_GE(verdict.grade, Grade::inaccuracy);
    EXPECT_THAT(words_on(verdict), Not(HasSubstr("It wins")));
}

TEST(Cause, a_second_reply_is_told_if_it_is_as_strong_and_easier_to_see) {
    const Line game = from("r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 b - - 0 1");
    const auto words_if = [&](double fork) {
        return words_on(verdict_on(game, "h6", {pawns(3), "Kd7 Kf2"}, {pawns(4), "Kf2 a6 Ke3"},
                                   {{"h6", {pawns(fork), "Nc7+ Kd7 Nxa8 Kc6 Kf2"}}}));
    };
    EXPECT_THAT(words_if(3.8), HasSubstr("forks"));
    EXPECT_THAT(words_if(0), Not(HasSubstr("forks")));
}

TEST(Cause, a_small_step_is_no_reason_if_another_reply_does_as_well) {
    const Line game = test::line("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 a6 Nc3 O-O");
    const auto words_if = [&](double other) {
        return words_on(verdict_on(game, "Re1", {pawns(0.3), "a4 d6"}, {pawns(0.9), "b5 Bb3 d6"},
                                   {{"Re1", {pawns(other), "d6 h3"}}}));
    };
    EXPECT_THAT(words_if(0), HasSubstr("drive away your bishop"));
    EXPECT_THAT(words_if(0.9), Not(HasSubstr("drive away")));
}

TEST(Cause, the_lesser_piece_in_front_makes_a_pin_and_not_a_skewer) {
    const Appraisal verdict = verdict_on(from("5bk1/5ppp/8/8/8/2N5/5PPP/4R1K1 b - - 0 1"), "h6",
                                         {pawns(0), "Bb4 Ne4 Bxe1 Kf1 Ba5"}, {pawns(5), "Nd5 Kh7"});
    EXPECT_EQ(verdict.remark.lesson, "pins");
}

TEST(Cause, the_better_move_is_told_with_what_it_does_about_the_harm) {
    EXPECT_THAT(words_on(verdict_on(test::line("e4 e5 Nf3"), "a6", {pawns(-0.3), "Nc6 Bb5"},
                                    {pawns(1.8), "Nxe5 Qe7 d4 d6 Nf3"})),
                testing::EndsWith("Better was Nc6, which guards your pawn on e5."));
}

TEST(Cause, a_piece_does_not_guard_itself) {
    const Appraisal verdict = verdict_on(from("4k3/5pp1/8/7b/5N2/3B4/8/4K3 b - - 0 1"), "Kd7",
                                         {pawns(-1), "Bg6 Bxg6 fxg6"}, {pawns(7), "Nxh5 g6 Nf4"});
    EXPECT_THAT(words_on(verdict), HasSubstr("can take your bishop on h5"));
    EXPECT_THAT(words_on(verdict), Not(HasSubstr("which guards")));
}

TEST(Cause, a_pawn_that_is_left_to_be_taken_comes_before_the_opposition) {
    const Appraisal verdict = verdict_on(from("8/8/6p1/p4k1p/P6K/5P1P/8/8 b - - 0 1"), "g5+",
                                         {pawns(0), "Kf4"}, {pawns(8), "Kxh5 Kf6 Kh6 Kf5 Kg7"});
    EXPECT_THAT(words_on(verdict), HasSubstr("pawn on h5"));
}

TEST(Cause, a_queen_that_could_be_traded_is_not_lost) {
    const Appraisal verdict =
        verdict_on(from("4k3/p4ppp/8/2Q5/2P1P1b1/6P1/Pq5P/4R1K1 b - - 0 1"), "Bh3",
                   {pawns(-3), "a6 Qf2 Qc3"}, {pawns(9), "Qb5+ Ke7 Qxb2 Be6 Qd4"});
    EXPECT_GE(verdict.grade, Grade::inaccuracy);
    EXPECT_THAT(words_on(verdict),
                Not(testing::AnyOf(HasSubstr("lose a queen"), HasSubstr("win your queen"),
                                   HasSubstr("fork"))));
}

TEST(Words, name_one_move_in_the_pupils_notation_and_say_you_only_to_the_pupil) {
    const Line game = test::line("e4 e5 Nf3");
    const Position& before = game.position();
    const Move move = test::move(before, "Qg5");
    const auto words_for = [&](const Pupil& pupil) {
        return words_on(
            appraise({game, move, Opinion{pawns(0), "Nc6 Bb5"}.in(before),
                      Opinion{pawns(12), "Nxg5 h6 Nf3"}.in(before.after(move)), pupil}));
    };
    EXPECT_EQ(words_for({Color::black, {Notation::standard}}),
              "White's knight can take your queen on g5. Nothing guards it. Better was Nb8-c6.");
    EXPECT_EQ(words_for({Color::white}),
              "Your knight can take the queen on g5. Nothing guards it. Better was Nc6.");
    EXPECT_EQ(words_for({}),
              "White's knight can take the queen on g5. Nothing guards it. Better was Nc6.");
}

} // namespace
} // namespace champion::coach
