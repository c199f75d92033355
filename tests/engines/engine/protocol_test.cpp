#include "conversation.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::engine {
namespace {

using test::Conversation;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Protocol, the_engine_names_itself_and_its_options) {
    const auto said = Conversation().ask("uci");
    EXPECT_THAT(said.front(), StartsWith("id name Champion"));
    EXPECT_THAT(said, Contains("option name Level type spin default 8 min 1 max 8"));
    EXPECT_EQ(said.back(), "uciok");
}

TEST(Protocol, each_malformed_command_gets_an_info_string_and_the_engine_goes_on) {
    Conversation engine;
    for (const char* command :
         {"castle", "\x01\xff", "setoption", "setoption name", "setoption name Colour value red",
          "setoption name Hash value 0", "setoption name Hash value 99999999999999",
          "setoption name Threads", "setoption name Ponder value perhaps",
          "setoption name EvalFile value /no/such/file", "position", "position fen",
          "position fen 8/8/8 w", "position fen kK6/8/8/8/8/8/8/8 w - - 0 1",
          "position startpos moves e2e5"}) {
        EXPECT_THAT(engine.ask(command), ElementsAre(StartsWith("info string "))) << command;
    }
    EXPECT_EQ(engine.best_move("position startpos\ngo depth 1 searchmoves a2a3"), "a2a3");
}

TEST(Protocol, blank_lines_and_idle_stops_are_passed_over) {
    EXPECT_THAT(Conversation().ask("\n \t\nstop\nponderhit\ndebug on\nisready\r"),
                ElementsAre("readyok"));
}

TEST(Protocol, after_a_refused_position_no_move_is_given_for_the_one_before) {
    Conversation engine;
    engine.ask("position startpos\nposition startpos moves e2e4 e7e4");
    EXPECT_THAT(engine.ask("go depth 1"), ElementsAre(HasSubstr("refused"), "bestmove 0000"));
}

TEST(Protocol, a_null_move_passes_the_turn_except_in_check) {
    Conversation engine;
    EXPECT_EQ(engine.best_move("position startpos moves f2f3 e7e5 g2g4 0000 0000\ngo depth 2"),
              "d8h4");
    EXPECT_EQ(engine.best_move("position startpos moves 0000\ngo depth 1 searchmoves a7a6"),
              "a7a6");
    EXPECT_THAT(engine.ask("position startpos moves e2e4 f7f6 d1h5 0000"),
                ElementsAre(HasSubstr("illegal move '0000'")));
}

TEST(Protocol, a_time_with_a_fraction_is_a_limit) {
    EXPECT_THAT(Conversation().ask("go wtime 100.5 btime 1e2 winc 0.25"),
                AllOf(Not(Contains(StartsWith("info string"))), Contains(StartsWith("bestmove"))));
}

TEST(Protocol, a_finished_game_has_a_score_and_no_move) {
    Conversation engine;
    EXPECT_THAT(engine.ask("position fen R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1\ngo depth 3"),
                ElementsAre(HasSubstr("score mate 0"), "bestmove 0000"));
    EXPECT_THAT(engine.ask("position fen k7/2Q5/8/8/8/8/8/K7 b - - 0 1\ngo depth 3"),
                ElementsAre(HasSubstr("score cp 0"), "bestmove 0000"));
}

TEST(Protocol, an_endless_search_answers_isready_and_keeps_its_move_until_stop) {
    Conversation engine;
    engine.say("go infinite depth 2");
    ASSERT_TRUE(engine.await("info depth 2"));
    engine.say("isready");
    EXPECT_THAT(engine.hear(), AllOf(Contains("readyok"), Not(Contains(StartsWith("bestmove")))));
    EXPECT_THAT(engine.ask("stop"), ElementsAre(StartsWith("bestmove")));
}

TEST(Protocol, the_clock_counts_only_from_ponderhit) {
    Conversation engine;
    engine.say("go ponder wtime 1 btime 1");
    ASSERT_TRUE(engine.await("info depth 7"));
    EXPECT_THAT(engine.hear(), Not(Contains(StartsWith("bestmove"))));
    EXPECT_THAT(engine.ask("ponderhit").back(), StartsWith("bestmove"));
}

TEST(Protocol, every_go_gets_one_move_whatever_comes_in_between) {
    Conversation engine;
    engine.say("setoption name Threads value 2");
    for (int round = 1; round <= 5; ++round) {
        engine.say("go infinite\nucinewgame\nsetoption name Hash value " + std::to_string(round));
        engine.say("go ponder wtime 99999\nisready\nponderhit");
    }
    EXPECT_THAT(engine.ask("stop"), Contains(StartsWith("bestmove")).Times(10));
}

TEST(Protocol, with_no_time_at_all_it_still_sees_a_mate_in_one) {
    for (const std::string go :
         {"go wtime 0 btime 0", "go movetime 0", "go nodes 1", "go infinite\nstop"}) {
        EXPECT_EQ(Conversation().best_move("position fen 6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1\n" + go),
                  "e1e8")
            << go;
    }
}

TEST(Protocol, far_more_threads_than_cores_do_no_harm) {
    Conversation engine;
    EXPECT_EQ(engine.best_move("setoption name Threads value 256\ngo depth 4 searchmoves e2e4"),
              "e2e4");
}

TEST(Protocol, castling_is_spelt_as_uci_chess960_asks) {
    const std::string castle =
        "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    Conversation engine;
    EXPECT_EQ(engine.best_move(castle), "e1g1");
    EXPECT_EQ(engine.best_move("setoption name UCI_Chess960 value true\n" + castle), "e1h1");
}

TEST(Protocol, castling_that_only_chess960_allows_is_never_spelt_as_a_king_move) {
    EXPECT_EQ(Conversation().best_move("position fen 5k1r/7p/8/8/8/8/7P/5K1R w Hh - 0 1\n"
                                       "go depth 1 searchmoves f1h1"),
              "f1h1");
}

TEST(Protocol, the_chances_of_the_three_results_add_up) {
    Conversation engine;
    engine.say("setoption name UCI_ShowWDL value true");
    const auto [win, draw, loss] =
        engine.analyse(Line(), "go depth 3").back().win_draw_loss.value();
    EXPECT_EQ(win + draw + loss, 1000);
    EXPECT_GE(std::min({win, draw, loss}), 0);
}

} // namespace
} // namespace champion::engine
