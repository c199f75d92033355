#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "support/scholars_mate.h"
#include "teaching/coach/annotation.h"
#include "teaching/coach/summary.h"

#include <gmock/gmock.h>

namespace champion::coach {
namespace {

Review finished_review(std::size_t engines) {
    Review review(test::line(test::scholars_mate), Variant::standard);
    while (!review.is_finished()) {
        std::vector<uci::Request> out;
        while (const auto request = out.size() < engines ? review.next_search() : std::nullopt) {
            out.insert(out.begin(), *request);
        }
        for (const uci::Request& request : out) {
            review.hear(test::answer_on_scholars_mate(request));
        }
    }
    return review;
}

TEST(Review, finds_the_move_that_decided_the_game) {
    const Review review = finished_review(1);
    EXPECT_EQ(review.appraisal(0)->grade, Grade::book);
    EXPECT_EQ(review.appraisal(5)->grade, Grade::blunder);
    EXPECT_EQ(review.appraisal(6)->grade, Grade::best);
    EXPECT_THAT(review.turning_points(), testing::ElementsAre(5));
    EXPECT_TRUE(review.appraisal(5)->does_harm);
    EXPECT_GT(*review.accuracy()[Color::white], *review.accuracy()[Color::black] + 30);
    EXPECT_EQ(review.progress(), 1);
}

TEST(Inquiry, a_pawn_that_is_taken_as_it_promotes_becomes_a_queen_unless_the_piece_matters) {
    const auto heard = [](const char* fen, const char* moves, bool is_forced = false) {
        const Position start = test::position(fen);
        const std::vector<Move> line = test::line(moves, start).moves();
        const Query query{Line(start), is_forced ? std::vector{line[0]} : std::vector<Move>()};
        Inquiry inquiry("", Variant::standard);
        inquiry.opinion(query);
        inquiry.hear({.ticket = inquiry.next_search()->ticket,
                      .move = line[0],
                      .info = analysis::Info{.variation = line}});
        return inquiry.opinion(query)->variation.at(0).promoted_to();
    };
    const char* guarded = "7r/P7/8/8/8/7k/8/4K3 w - - 0 1";
    EXPECT_EQ(heard(guarded, "a8=R Rxa8"), Role::queen);
    EXPECT_EQ(heard(guarded, "a8=N Rxa8"), Role::queen);
    EXPECT_EQ(heard(guarded, "a8=R Kg4"), Role::rook);
    EXPECT_EQ(heard(guarded, "a8=R Rxa8", true), Role::rook);
    EXPECT_EQ(heard("7r/P7/1k6/8/8/8/8/4K3 w - - 0 1", "a8=N+ Rxa8"), Role::knight);
}

TEST(Review, does_not_depend_on_the_order_of_the_answers) {
    EXPECT_EQ(finished_review(1).accuracy(), finished_review(5).accuracy());
}

TEST(Review, asks_again_for_what_a_dead_engine_never_answered) {
    Review review(test::line("e4"), Variant::standard);
    const uci::Request lost = *review.next_search();
    review.take_back_searches();
    review.hear(test::answer_on_scholars_mate(lost));
    EXPECT_FALSE(review.opinion(0));
    EXPECT_EQ(review.next_search()->game.moves(), lost.game.moves());
}

TEST(Review, carries_back_what_only_the_game_itself_showed) {
    // This judge sees the mate only once it is one move away, so it thinks nothing of 1... Ra2.
    const Line game = test::line("Ra2 Re8+ Rxe8 Rxe8#",
                                 test::position("1r4k1/5ppp/8/r7/8/8/4RPPP/4R1K1 b - - 0 1"));
    Review review(game, Variant::standard);
    while (const auto request = review.next_search()) {
        uci::Answer answer = test::answer_on_scholars_mate(*request);
        if (request->game.moves().size() == 2) {
            answer.info->score = {analysis::Score::Unit::mate, -1};
        }
        review.hear(answer);
    }
    EXPECT_EQ(review.appraisal(0)->grade, Grade::blunder);
    EXPECT_EQ(review.appraisal(0)->remark.lesson, "back-rank-mate");
}

TEST(Summary, names_the_piece_that_the_turning_point_gave_away) {
    const Line game = test::line("e4 d6 Qg4 Bxg4");
    Review review(game, Variant::standard);
    while (const auto request = review.next_search()) {
        uci::Answer answer = test::answer_on_scholars_mate(*request);
        const Position& position = request->game.position();
        if (position == game.position_after(3)) {
            answer.info = {.score = {.value = 900},
                           .variation = test::line("Bxg4 d3 e6 Nc3", position).moves()};
        } else if (position == game.position()) {
            answer.info->score.value = -900;
        }
        review.hear(answer);
    }
    EXPECT_THAT(summarise(review, {}, Color::white).turning_point.english(),
                testing::EndsWith("It gave away a queen."));
}

TEST(Summary, says_how_it_opened_where_it_turned_what_to_work_on_and_whether_time_was_short) {
    Review review = finished_review(1);
    review.address({Color::black});
    const Game game = pgn::read_all("1. e4 e5 {[%clk 0:05:00]} 2. Qh5 Nc6 {[%clk 0:01:00]} 3. Bc4 "
                                    "Nf6 {[%clk 0:00:09]} 4. Qxf7#")
                          .at(0)
                          .game;
    const Summary summary = summarise(review, game, Color::black);
    EXPECT_THAT(summary.opening.english(),
                testing::MatchesRegex("You came out of the opening .* losing."));
    EXPECT_EQ(summary.turning_point.english(),
              "The game turned on 3... Nf6, which took your chances from 50% to 8%. It allowed a "
              "forced checkmate.");
    EXPECT_EQ(summary.advice.english(), "The one thing to work on is “Checkmate”, as at move 3.");
    EXPECT_EQ(summary.counts[Grade::blunder], 1);
    EXPECT_TRUE(summary.accuracy[Phase::opening]);
    EXPECT_FALSE(summary.accuracy[Phase::endgame]);
    EXPECT_EQ(summary.remark_on_time().english(),
              "Mistakes and blunders with under 30 seconds left: 1 of 1.");
    EXPECT_FALSE(summarise(review, game, Color::white).time_trouble);
}

TEST(Annotation, keeps_the_players_comments_and_does_not_pile_up) {
    const Review review = finished_review(1);
    const Game game = pgn::read_all("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6! {Mine} 4. Qxf7#").at(0).game;
    const std::string once = pgn::write_game(annotated(game, review));
    EXPECT_THAT(once, testing::ContainsRegex("Nf6.\\$4.\\{.?Mine.Blunder"));
    EXPECT_THAT(once, testing::ContainsRegex("3\\.\\.\\..g6"));
    EXPECT_EQ(pgn::write_game(annotated(pgn::read_all(once).at(0).game, review)), once);
}

TEST(Annotation, replaces_the_verdict_of_an_earlier_review_of_ours) {
    const Game game =
        pgn::read_all("[Annotator \"Champion Chess\"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 "
                      "{Mine. Mistake. It loses a pawn. [%eval 1.00] Mine too.} 4. Qxf7#")
            .at(0)
            .game;
    const Game again = annotated(game, finished_review(1));
    EXPECT_THAT(again.tree.notes(NodeId{6}).comment,
                testing::ContainsRegex("^Mine\\. +Mine too\\. Blunder\\."));
}

} // namespace
} // namespace champion::coach
