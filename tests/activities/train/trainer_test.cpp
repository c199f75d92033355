#include "training.h"

namespace champion::train {
namespace {

constexpr PuzzleTheme own_mistakes{PuzzleTheme::Source::own_mistakes};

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
    EXPECT_EQ(trainer.title().english(), "Find the best move for White");
}

TEST_F(Training, a_puzzle_that_comes_again_says_that_its_theme_is_used_up) {
    act(PuzzleTheme{.motif = coach::Motif::fork});
    EXPECT_THAT(said(), testing::Not(HasSubstr("every puzzle")));
    type("Nc7+");
    type("Nxa8");
    act(TrainButton::next);
    EXPECT_THAT(said(), HasSubstr("every puzzle on this theme"));
}

TEST_F(Training, a_mistake_comes_back_at_growing_intervals_until_it_is_learnt) {
    review_lost_game();
    const auto is_due = [this] {
        return trainer.plan().step(Part::mistakes) != nullptr &&
               trainer.plan().step(Part::mistakes)->left() > 0;
    };
    for (const int gap : {1, 3, 7, 21, 1000}) {
        act(own_mistakes);
        if (trainer.title().english() == "What is White's threat?") {
            type("Qxf7#");
            act(TrainButton::find_better);
        }
        type("g6");
        today += days(gap - 1);
        act(Page::progress);
        ASSERT_FALSE(is_due()) << gap;
        today += days(1);
        act(Page::progress);
        ASSERT_EQ(is_due(), gap < 1000) << gap;
    }
}

TEST_F(Training, a_mistake_first_asks_for_the_threat_from_the_users_own_side) {
    review_lost_game();
    act(own_mistakes);
    EXPECT_EQ(trainer.title().english(), "What is White's threat?");
    EXPECT_EQ(trainer.seen_by(), Color::black);
    EXPECT_TRUE(trainer.board_state().movable.contains("h5"_sq));
    type("a3");
    EXPECT_THAT(said(), HasSubstr("something worse"));
    act(TaskButton::show_solution);
    act(TrainButton::find_better);
    type("g6");
    EXPECT_EQ(tally_of(Part::mistakes), (schedule::Tally{1, 0}));
}

class FindingABetterMove : public Training {
protected:
    void SetUp() override {
        review_lost_game();
        act(own_mistakes);
        type("Qxf7#");
        act(TrainButton::find_better);
    }
};

TEST_F(FindingABetterMove, any_move_that_is_good_enough_is_accepted) {
    type("Qe7");
    EXPECT_THAT(said(), testing::AllOf(HasSubstr("That is good too."), HasSubstr("g6")));
    EXPECT_EQ(tally_of(Part::mistakes), (schedule::Tally{1, 1}));
}

TEST_F(FindingABetterMove, the_solution_begins_by_naming_the_move) {
    act(TaskButton::show_solution);
    EXPECT_THAT(said(), testing::StartsWith("The best move is 3... g6."));
}

TEST_F(FindingABetterMove, the_move_of_the_game_is_refused_even_by_an_engine_that_sees_nothing) {
    engine = [](const uci::Request& request) {
        return uci::Answer{request.ticket, legal_moves(request.game.position())[0]};
    };
    type("Nf6");
    EXPECT_THAT(said(), HasSubstr("the move that you played in the game"));
    EXPECT_EQ(trainer.practice().mistakes.begin()->second.repetition.due, today + days(1));
}

TEST_F(Training, the_next_lesson_is_on_what_cost_most) {
    review_lost_game();
    const auto next = schedule::next_lesson(trainer.practice(), {.guide = &lessons::the_guide()});
    EXPECT_EQ(next->because_of, coach::Motif::mate_in_1);
    EXPECT_EQ(next->lesson->id, "mate-in-one");
}

TEST_F(Training, a_puzzle_is_played_through_and_moves_the_rating_once) {
    const int before = trainer.practice().puzzle_rating.value;
    act(PuzzleTheme{.motif = coach::Motif::fork});
    type("Nc7+");
    type("Nxa8");
    EXPECT_THAT(said(), HasSubstr("Solved. Nc7+ forks"));
    const Rating after = trainer.practice().puzzle_rating;
    EXPECT_GT(after.value, before);
    act(TrainButton::next);
    act(TaskButton::show_solution);
    EXPECT_EQ(trainer.practice().puzzle_rating, after);
    EXPECT_EQ(trainer.practice().puzzle_themes.at(coach::Motif::fork), (schedule::Tally{1, 1}));
    EXPECT_THAT(trainer.practice().days.at(today).puzzle_ratings,
                testing::ElementsAre(after.value));
}

TEST_F(Training, an_unfinished_puzzle_is_skipped_and_a_finished_one_leads_on_while_it_is_shown) {
    act(PuzzleTheme{.motif = coach::Motif::fork});
    type("Nc7+");
    EXPECT_EQ(trainer.card().value().buttons.back(), Button(TrainButton::skip));
    type("Nxa8");
    act(CardButton::show_me);
    act(TrainButton::next);
    EXPECT_THAT(said(), HasSubstr("every puzzle on this theme"));
}

TEST_F(Training, a_hint_counts_as_a_miss) {
    act(Page::puzzles);
    act(TaskButton::hint);
    EXPECT_LT(trainer.practice().puzzle_rating.value, Rating().value);
}

TEST_F(Training, a_missed_puzzle_waits_until_it_is_solved_on_a_later_day) {
    act(Page::puzzles);
    act(TaskButton::show_solution);
    today += days(1);
    library.clear();
    act(PuzzleTheme{PuzzleTheme::Source::missed});
    type("Nc7+");
    type("Nxa8");
    act(TrainButton::next);
    EXPECT_THAT(said(), HasSubstr("None is waiting."));
}

TEST_F(Training, a_finished_puzzle_opens_in_analyse_at_its_start_with_its_solution) {
    act(Page::puzzles);
    act(TaskButton::show_solution);
    act(TrainButton::analyse);
    const GameRef& game = std::get<effect::OpenInAnalyse>(asked.back()).game;
    EXPECT_EQ(game.game.tree.ply(game.last_played), 4);
    EXPECT_EQ(game.opens_after, 1);
}

TEST_F(Training, no_order_of_events_leads_anywhere_illegal) {
    Random random(5);
    review_lost_game();
    prepare("e4 e5 Qh5 Nc6 Bc4 Nf6");
    act(schedule::FromGames{.replays = {before_the_mate()}});
    for (int step = 0; step < 3000; ++step) {
        const MoveList moves = legal_moves(trainer.line().position());
        const std::vector<Button> buttons = trainer.card().value_or(Card()).buttons;
        const Button button = buttons.empty() ? Button(CardButton::dismiss) : random.pick(buttons);
        const Move move = moves.empty() ? Move() : random.pick(moves);
        const std::vector<Event> within_a_task{button,
                                               input::MovePiece{move.from(), move.to()},
                                               move,
                                               input::Promote{Role::queen},
                                               static_cast<input::Step>(random.below(4)),
                                               input::Cancel{},
                                               event::WriteNote{"Note"}};
        const std::vector<Event> elsewhere{
            static_cast<Page>(random.below(5)),
            PuzzleTheme{static_cast<PuzzleTheme::Source>(random.below(3))},
            event::FollowPlan{random.pick(schedule::all_parts)},
            event::PlayAgain{{before_the_mate()}},
            event::OpenRepertoire{Color::black},
            event::Drill{},
            event::Audit{},
            event::Leave{}};
        send(random.pick(random.chance(0.85) ? within_a_task : elsewhere));
        today += days(random.chance(0.01) ? 1 : 0);
        if (random.chance(0.4)) {
            settle();
        }
        ASSERT_EQ(trainer.board_state().placement.pieces(Role::king).count(), 2);
    }
}

} // namespace
} // namespace champion::train
