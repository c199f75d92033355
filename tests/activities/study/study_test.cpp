#include "activities/study/puzzle_file.h"
#include "activities/study/study.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"
#include "support/scholars_mate.h"

#include <gmock/gmock.h>

#include <deque>

namespace champion::study {
namespace {

using play::Offer;
using std::chrono::days;
using testing::HasSubstr;

class Studying : public testing::Test {
protected:
    void send(const Event& event) {
        for (const Effect& each : study.handle(event, now, today)) {
            if (const auto* work = std::get_if<effect::Assign>(&each)) {
                news.emplace_back(
                    event::Reviewed{work->engine, test::answer_on_scholars_mate(work->request)});
            } else if (const auto* fetch = std::get_if<effect::FetchPuzzles>(&each)) {
                news.emplace_back(event::PuzzlesFetched{fetch->ticket, shelf});
            } else if (const auto* common = std::get_if<play::Effect>(&each)) {
                carry_out(*common);
            } else if (std::holds_alternative<effect::Disband>(each)) {
                std::erase_if(news, [](const Event& stale) {
                    return std::holds_alternative<event::Reviewed>(stale);
                });
            }
        }
    }

    void carry_out(const play::Effect& each) {
        if (const auto* search = std::get_if<play::effect::Search>(&each)) {
            const uci::Answer answer = test::answer_on_scholars_mate(search->request);
            news.emplace_back(uci::Thought{answer.ticket, *answer.info});
            news.emplace_back(answer);
        } else if (const auto* past = std::get_if<play::effect::Archive>(&each)) {
            kept = pgn::write_game(past->game);
        }
    }

    /// Every engine answers, and every pause passes.
    void settle() {
        while (!news.empty() || study.next_wake()) {
            if (news.empty()) {
                now = *study.next_wake();
                news.emplace_back(play::event::Wake{});
            }
            const Event next = news.front();
            news.pop_front();
            send(next);
        }
    }

    void act(const Event& event) {
        send(event);
        settle();
    }
    void type(std::string move) { act(play::event::TypeMove{std::move(move)}); }

    void open_lost_game() {
        const Game game = pgn::read_all(std::string(test::scholars_mate)).at(0).game;
        send(event::Open{game, game.tree.end_of_line(), Color::black, "game", "notes", true});
    }

    void review_lost_game() {
        open_lost_game();
        settle();
    }

    std::string said() const { return study.card().value_or(play::Card()).text.english(); }

    Study study{{}, 2, Random(1)};
    Instant now{1h};
    Day today{days(20'000)};
    std::deque<Event> news;
    std::string kept;
    std::vector<Puzzle> shelf =
        read_puzzles("one,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,,,,fork");
};

TEST_F(Studying, a_finished_review_is_summed_up_and_the_lines_wait_until_they_are_asked_for) {
    review_lost_game();
    EXPECT_THAT(said(), HasSubstr("The game turned on 3... Nf6"));
    act(play::event::Prefer{.style = {Notation::standard}});
    act(Offer::next_mistake);
    act(Offer::show_solution);
    EXPECT_THAT(said(), testing::EndsWith("Better was g7-g6."));
    act(Offer::tell_more);
    EXPECT_THAT(said(), HasSubstr("3...g7-g6 4.Qh5-f3"));
}

TEST_F(Studying, what_is_going_on_is_told_of_the_position_in_view) {
    review_lost_game();
    act(event::GoTo{5});
    act(play::event::AskBriefing{});
    EXPECT_THAT(said(), HasSubstr("White has a threat."));
    act(play::event::Step::previous);
    EXPECT_THAT(said(), testing::Not(HasSubstr("plan for")));
}

TEST_F(Studying, our_own_engine_stands_in_for_a_judge_that_keeps_failing) {
    send(play::event::Prefer{.judge = "broken"});
    open_lost_game();
    std::string last_program;
    for (int fault = 0; fault < 3; ++fault) {
        for (const Effect& each : study.handle(event::Reviewed{0}, now, today)) {
            if (const auto* work = std::get_if<effect::Assign>(&each)) {
                last_program = work->program;
            }
        }
        EXPECT_EQ(last_program, fault < 2 ? "broken" : "");
    }
    EXPECT_TRUE(study.is_reviewing());
}

TEST_F(Studying, a_mistake_is_explained_and_tried_again) {
    review_lost_game();
    act(Offer::next_mistake);
    EXPECT_THAT(said(), testing::EndsWith("can give checkmate on f7."));
    act(Offer::show_solution);
    EXPECT_THAT(said(), testing::EndsWith("Better was g6."));
    act(Offer::try_again);
    EXPECT_FALSE(study.score()) << "The bar would give the answer away.";
    type("a6");
    EXPECT_THAT(said(), HasSubstr("ignores the threat of mate"));
    act(Offer::try_again);
    type("g6");
    EXPECT_THAT(said(), HasSubstr("Solved."));
    EXPECT_EQ(kept, "") << "Trying again is not analysis.";
}

TEST_F(Studying, moves_tried_after_the_end_are_not_kept_as_played) {
    Game game = pgn::read_all("[ChampionId \"game\"]\n1. e4 e5 2. Qh5 0-1").at(0).game;
    act(event::Open{game, game.tree.end_of_line(), Color::black, "game", "notes", true});
    type("Nc6");
    type("Bc4");
    EXPECT_THAT(kept, HasSubstr("1. e4 e5 2. Qh5 (2. Qh5 Nc6 3. Bc4) 0-1"));
    EXPECT_THAT(kept, testing::Not(HasSubstr("ChampionId")));
    game = pgn::read_all(kept).at(0).game;
    EXPECT_EQ(game.tree.ply(game.tree.end_of_line()), 3);
}

TEST_F(Studying, a_game_that_has_ended_since_it_was_opened_gets_its_result_and_keeps_the_notes) {
    for (const char* text : {"1. e4 e5 *", "1. e4 e5 0-1"}) {
        const Game game = pgn::read_all(text).at(0).game;
        act(event::Open{game, game.tree.end_of_line(), Color::black, "game", "notes", true});
        type(game.result == Result::black_wins ? "Nc6" : "Qh5");
    }
    EXPECT_THAT(kept, HasSubstr("2. Qh5 Nc6) 0-1"));
}

TEST_F(Studying, other_peoples_games_with_the_same_moves_are_told_apart) {
    for (const std::string name : {"Ann", "Bea"}) {
        const Game game =
            pgn::read_all("[White \"" + name + "\"]\n1. e4 {" + name + "} *").at(0).game;
        act(event::Open{game, game.tree.end_of_line(), Color::white, "", "notes"});
        EXPECT_EQ(study.notebook().game.tree.notes(study.notebook().viewed).comment, name);
    }
}

TEST_F(Studying, the_board_beside_the_progress_page_takes_no_move) {
    review_lost_game();
    act(event::GoTo{0});
    act(Page::progress);
    type("d4");
    EXPECT_EQ(kept, "");
    act(Page::game);
    type("d4");
    EXPECT_THAT(kept, HasSubstr("(1. d4)"));
}

TEST_F(Studying, the_user_is_told_when_the_engines_lines_fail) {
    review_lost_game();
    act(event::GoTo{2});
    act(event::ShowLines{true});
    act(uci::Fault{});
    EXPECT_THAT(said(), HasSubstr("The engine has failed"));
    EXPECT_FALSE(study.shows_lines());
}

TEST_F(Studying, stopping_the_review_is_not_blamed_on_an_earlier_fault) {
    open_lost_game();
    send(event::Reviewed{0, std::nullopt});
    send(event::StopReview{});
    EXPECT_EQ(said(), "The review is stopped.");
}

TEST_F(Studying, a_puzzle_waits_while_another_page_is_visited) {
    act(Page::puzzles);
    const Position posed = study.line().position();
    shelf.clear();
    act(Page::progress);
    act(Page::puzzles);
    EXPECT_EQ(study.line().position(), posed);
    EXPECT_TRUE(study.is_solving());
}

TEST_F(Studying, a_puzzle_that_comes_again_says_that_its_theme_is_used_up) {
    act(PuzzleTheme{.motif = coach::Motif::fork});
    EXPECT_EQ(said(), "Find the best move.");
    type("Nc7+");
    type("Nxa8");
    act(Offer::next_puzzle);
    EXPECT_THAT(said(), HasSubstr("every puzzle on this theme"));
}

TEST_F(Studying, another_move_that_is_as_good_is_accepted) {
    review_lost_game();
    act(event::GoTo{6});
    act(Offer::try_again);
    type("Qe7");
    EXPECT_THAT(said(), HasSubstr("That is good too."));
}

TEST_F(Studying, a_mistake_comes_back_at_growing_intervals_until_it_is_learnt) {
    review_lost_game();
    for (const days gap : Mistake::intervals) {
        act(PuzzleTheme{.is_own_mistakes = true});
        type("g6");
        today += gap - days(1);
        act(Page::progress);
        ASSERT_EQ(study.mistakes_due(), 0);
        today += days(1);
        act(Page::game);
        ASSERT_EQ(study.mistakes_due(), 1);
    }
    act(Page::puzzles);
    type("g6");
    EXPECT_FALSE(study.practice().next_due());
}

TEST_F(Studying, a_mistake_that_is_made_again_comes_back_tomorrow) {
    review_lost_game();
    act(Page::puzzles);
    type("Nf6");
    EXPECT_EQ(study.practice().next_due(), today + days(1));
}

TEST_F(Studying, the_next_lesson_is_on_what_cost_most) {
    review_lost_game();
    const Recommendation next = next_lesson(study.practice(), lessons::the_guide(), {});
    EXPECT_EQ(next.because_of, coach::Motif::mate_in_1);
    EXPECT_EQ(next.lesson->id, "mate-in-one");
}

TEST_F(Studying, a_puzzle_is_played_through_and_moves_the_rating_once) {
    const int before = study.practice().puzzle_rating.value;
    act(PuzzleTheme{.motif = coach::Motif::fork});
    type("Nc7+");
    type("Nxa8");
    EXPECT_THAT(said(), HasSubstr("Solved. Nc7+ forks"));
    const play::Rating after = study.practice().puzzle_rating;
    EXPECT_GT(after.value, before);
    act(Offer::next_puzzle);
    act(Offer::show_solution);
    EXPECT_EQ(study.practice().puzzle_rating, after);
}

TEST_F(Studying, a_hint_counts_as_a_miss) {
    act(Page::puzzles);
    act(Offer::hint);
    EXPECT_LT(study.practice().puzzle_rating.value, play::Rating().value);
}

TEST_F(Studying, variations_and_comments_are_kept_and_can_be_deleted) {
    review_lost_game();
    act(event::GoTo{2});
    type("Nf3");
    act(event::Comment{"Sounder"});
    EXPECT_THAT(kept, testing::ContainsRegex("\\( ?2. Nf3 \\{ ?Sounder ?\\} ?\\)"));
    act(Offer::delete_move);
    EXPECT_THAT(kept, testing::Not(HasSubstr("Nf3")));
    EXPECT_EQ(study.line().position(), test::after("e4 e5"));
}

TEST_F(Studying, the_engines_lines_follow_the_board) {
    review_lost_game();
    act(event::ShowLines{true});
    act(event::GoTo{5});
    ASSERT_EQ(study.lines().size(), 1);
    EXPECT_EQ(study.lines()[0].variation[0], test::move(study.line().position(), "g6"));
}

TEST_F(Studying, a_review_can_be_stopped_and_taken_up) {
    open_lost_game();
    act(event::StopReview{});
    EXPECT_FALSE(study.review().is_finished());
    act(Offer::go_on_reviewing);
    EXPECT_TRUE(study.review().is_finished());
}

TEST_F(Studying, an_engine_that_keeps_failing_stops_the_review) {
    open_lost_game();
    for (int fault = 0; fault < 3; ++fault) {
        ASSERT_TRUE(study.is_reviewing());
        send(event::Reviewed{0, std::nullopt});
    }
    EXPECT_THAT(said(), HasSubstr("keeps failing"));
}

TEST_F(Studying, no_order_of_events_leads_anywhere_illegal) {
    Random random(5);
    open_lost_game();
    for (int step = 0; step < 3000; ++step) {
        const MoveList moves = legal_moves(study.line().position());
        const std::vector<Offer> offers = study.card().value_or(play::Card()).offers;
        const Move move = moves.empty() ? Move() : random.pick(moves);
        const std::vector<Event> events{offers.empty() ? Offer::dismiss : random.pick(offers),
                                        offers.empty() ? Offer::try_again : random.pick(offers),
                                        play::event::MovePiece{move.from(), move.to()},
                                        play::event::Promote{Role::queen},
                                        static_cast<play::event::Step>(random.below(4)),
                                        static_cast<Page>(random.below(3)),
                                        PuzzleTheme{.is_own_mistakes = random.chance(0.5)},
                                        event::GoTo{random.below(9)},
                                        event::ShowLines{random.chance(0.5)},
                                        play::event::Cancel{}};
        send(random.pick(events));
        if (random.chance(0.4)) {
            settle();
        }
        const Notebook& notebook = study.notebook();
        ASSERT_EQ(notebook.game.tree.line_to(notebook.last_played).moves(),
                  test::line(test::scholars_mate).moves());
        ASSERT_EQ(study.board_state().placement.pieces(Role::king).count(), 2);
    }
}

} // namespace
} // namespace champion::study
