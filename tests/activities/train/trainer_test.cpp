#include "activities/common/tasks/task_button.h"
#include "activities/train/buttons.h"
#include "activities/train/trainer.h"
#include "support/scholars_mate.h"
#include "teaching/puzzles/puzzle_file.h"

#include <gmock/gmock.h>

#include <deque>

namespace champion::train {
namespace {

using testing::HasSubstr;

using std::chrono::days;

class Training : public testing::Test {
protected:
    void send(const Event& event) {
        for (const Effect& each : trainer.handle(event, now, today)) {
            if (const auto* fetch = std::get_if<effect::FetchPuzzles>(&each)) {
                news.emplace_back(event::PuzzlesFetched{fetch->ticket, library});
            } else if (const auto* search =
                           std::get_if<output::Search>(std::get_if<output::Effect>(&each))) {
                news.emplace_back(test::answer_on_scholars_mate(search->request));
            }
        }
    }

    /// Every engine answers, and every pause passes.
    void settle() {
        while (!news.empty() || trainer.next_wake()) {
            if (news.empty()) {
                now = *trainer.next_wake();
                news.emplace_back(input::Wake{});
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

    void type(std::string move) { act(input::TypeMove{std::move(move)}); }

    std::string said() const { return trainer.card().value_or(Card()).text.english(); }

    void review_lost_game() {
        coach::Review review(test::line(test::scholars_mate), Variant::standard);
        while (const auto request = review.next_search()) {
            review.hear(test::answer_on_scholars_mate(*request));
        }
        act(event::GameReviewed{"game", review, Color::black});
    }

    Trainer trainer{{}, Random(1)};
    Instant now{1h};
    schedule::Day today{days(20'000)};
    std::deque<Event> news;
    std::vector<puzzles::Puzzle> library = puzzles::read_puzzles(
        "one,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,,,,fork");
};

TEST_F(Training, the_board_beside_the_progress_page_takes_no_move) {
    act(Page::progress);
    type("d4");
    EXPECT_TRUE(trainer.line().moves().empty());
    act(Page::puzzles);
    type("Nc7+");
    EXPECT_THAT(said(), HasSubstr("Right."));
}

TEST_F(Training, a_puzzle_waits_while_another_page_is_visited) {
    act(Page::puzzles);
    const Position posed = trainer.line().position();
    library.clear();
    act(Page::progress);
    act(Page::puzzles);
    EXPECT_EQ(trainer.line().position(), posed);
    EXPECT_TRUE(trainer.is_solving());
}

TEST_F(Training, a_puzzle_that_comes_again_says_that_its_theme_is_used_up) {
    act(PuzzleTheme{.motif = coach::Motif::fork});
    EXPECT_EQ(said(), "Find the best move.");
    type("Nc7+");
    type("Nxa8");
    act(TrainButton::next_puzzle);
    EXPECT_THAT(said(), HasSubstr("every puzzle on this theme"));
}

TEST_F(Training, a_mistake_comes_back_at_growing_intervals_until_it_is_learnt) {
    review_lost_game();
    for (const days gap : schedule::Mistake::intervals) {
        act(PuzzleTheme{.is_own_mistakes = true});
        type("g6");
        today += gap - days(1);
        act(Page::progress);
        ASSERT_EQ(trainer.mistakes_due(), 0);
        today += days(1);
        act(Page::progress);
        ASSERT_EQ(trainer.mistakes_due(), 1);
    }
    act(Page::puzzles);
    type("g6");
    EXPECT_FALSE(trainer.practice().next_due());
}

TEST_F(Training, a_mistake_that_is_made_again_comes_back_tomorrow) {
    review_lost_game();
    act(Page::puzzles);
    type("Nf6");
    EXPECT_EQ(trainer.practice().next_due(), today + days(1));
}

TEST_F(Training, the_next_lesson_is_on_what_cost_most) {
    review_lost_game();
    const schedule::Recommendation next =
        schedule::next_lesson(trainer.practice(), lessons::the_guide(), {});
    EXPECT_EQ(next.because_of, coach::Motif::mate_in_1);
    EXPECT_EQ(next.lesson->id, "mate-in-one");
}

TEST_F(Training, a_puzzle_is_played_through_and_moves_the_rating_once) {
    const int before = trainer.practice().puzzle_rating.value;
    act(PuzzleTheme{.motif = coach::Motif::fork});
    type("Nc7+");
    type("Nxa8");
    EXPECT_THAT(said(), HasSubstr("Solved. Nc7+ forks"));
    const Rating after = trainer.practice().puzzle_rating;
    EXPECT_GT(after.value, before);
    act(TrainButton::next_puzzle);
    act(TaskButton::show_solution);
    EXPECT_EQ(trainer.practice().puzzle_rating, after);
}

TEST_F(Training, a_hint_counts_as_a_miss) {
    act(Page::puzzles);
    act(TaskButton::hint);
    EXPECT_LT(trainer.practice().puzzle_rating.value, Rating().value);
}

TEST_F(Training, no_order_of_events_leads_anywhere_illegal) {
    Random random(5);
    review_lost_game();
    for (int step = 0; step < 3000; ++step) {
        const MoveList moves = legal_moves(trainer.line().position());
        const std::vector<Button> buttons = trainer.card().value_or(Card()).buttons;
        const Move move = moves.empty() ? Move() : random.pick(moves);
        const std::vector<Event> events{buttons.empty() ? Button(CardButton::dismiss)
                                                        : random.pick(buttons),
                                        input::MovePiece{move.from(), move.to()},
                                        input::Promote{Role::queen},
                                        static_cast<input::Step>(random.below(4)),
                                        static_cast<Page>(random.below(2)),
                                        PuzzleTheme{.is_own_mistakes = random.chance(0.5)},
                                        input::Cancel{}};
        send(random.pick(events));
        if (random.chance(0.4)) {
            settle();
        }
        ASSERT_EQ(trainer.board_state().placement.pieces(Role::king).count(), 2);
    }
}

} // namespace
} // namespace champion::train
