#include "training.h"

namespace champion::train {
namespace {

using Today = Training;

TEST_F(Today, one_button_leads_through_every_part_of_the_plan) {
    review_lost_game();
    prepare("e4 c6");
    act(schedule::FromGames{.replays = {before_the_mate()}});
    act(event::GuideRead{&lessons::the_guide()});
    act(event::FollowPlan{});
    type("Qxf7#");
    act(TrainButton::find_better);
    type("g6");
    act(TrainButton::next);
    type("c6");
    for (int count = 0; count < schedule::portions[Part::puzzles].items; ++count) {
        act(TrainButton::next);
        ASSERT_EQ(trainer.part(), Part::puzzles);
        act(TaskButton::show_solution);
    }
    act(TrainButton::next);
    act(TrainButton::give_up);
    act(TrainButton::next);
    EXPECT_EQ(std::get<effect::OpenLesson>(asked.back()).id, "mate-in-one");
    EXPECT_EQ(trainer.plan().next()->part, Part::lesson);
    EXPECT_EQ(trainer.plan().step(Part::mistakes)->done, (schedule::Tally{1, 1}));
}

TEST_F(Today, a_weak_motif_with_no_puzzles_does_not_stop_the_plan) {
    act(schedule::FromGames{.weak_motif = schedule::WeakMotif{insights::Tactic::pin}});
    act(event::FollowPlan{});
    EXPECT_EQ(trainer.title().english(), "Find the best move for White");
}

TEST_F(Today, a_game_played_again_is_against_the_users_own_strength) {
    act(input::Prefer{.rating = 1350});
    act(event::PlayAgain{{before_the_mate()}});
    type("g6");
    EXPECT_THAT(said(), HasSubstr("Moves to go"));
    const auto is_for_the_opponent = [](const Effect& each) {
        const auto* search = std::get_if<output::Search>(std::get_if<output::Effect>(&each));
        return search != nullptr && search->request.settings.contains("UCI_Elo") &&
               search->request.settings.at("UCI_Elo") == "1350";
    };
    EXPECT_EQ(std::ranges::count_if(asked, is_for_the_opponent), 1);
}

TEST_F(Today, a_game_that_is_being_played_again_waits_while_another_page_is_visited) {
    act(event::PlayAgain{{before_the_mate()}});
    type("g6");
    const Position reached = trainer.line().position();
    act(Page::openings);
    type("d4");
    act(Page::endings);
    EXPECT_EQ(trainer.line().position(), reached);
    act(Page::openings);
    act(TrainButton::add_line);
    EXPECT_EQ(trainer.context().repertoires[Color::white].count_positions(), 2);
}

TEST_F(Today, to_lose_it_again_is_explained_and_can_be_taken_back) {
    act(event::PlayAgain{{before_the_mate()}});
    type("Nf6");
    EXPECT_THAT(said(), HasSubstr("f7"));
    act(TrainButton::take_back);
    EXPECT_EQ(trainer.line().position(), before_the_mate().game.position());
    type("g6");
    EXPECT_EQ(tally_of(Part::game), (schedule::Tally{1, 0}));
}

TEST_F(Today, a_game_that_is_won_this_time_does_not_come_back) {
    const schedule::Replay replay{"game-2", test::line("e4 e5 Qh5 Nc6 Bc4 Nf6"), true};
    act(schedule::FromGames{.replays = {replay}});
    act(event::FollowPlan{Part::game});
    type("Qxf7#");
    EXPECT_EQ(tally_of(Part::game), (schedule::Tally{1, 1}));
    today += days(10);
    act(event::Leave{});
    EXPECT_EQ(trainer.plan().step(Part::game), nullptr);
}

TEST_F(Today, a_position_that_is_held_for_twenty_moves_is_done) {
    Random random(4);
    const auto any_quiet_move = [&random](const Position& position) {
        MoveList moves;
        add_quiet_moves(position, moves);
        return random.pick(moves);
    };
    engine = [&](const uci::Request& request) {
        return uci::Answer{request.ticket, any_quiet_move(request.game.position())};
    };
    act(event::PlayAgain{
        {{"game-3", test::line("Ke2", test::position("4k3/p6p/8/8/8/8/P6P/4K3 w - - 0 40"))}}});
    for (int move = 0; move < 20; ++move) {
        ASSERT_EQ(tally_of(Part::game).tried, 0) << move;
        type(write_move(trainer.line().position(), any_quiet_move(trainer.line().position())));
    }
    EXPECT_THAT(said(), HasSubstr("You have held it."));
    EXPECT_EQ(tally_of(Part::game), (schedule::Tally{1, 1}));
}

} // namespace
} // namespace champion::train
