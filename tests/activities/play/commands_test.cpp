#include "activities/play/buttons.h"
#include "table.h"

namespace champion::play {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Undo = AtTable;
using Computer = AtTable;
using Seats = AtTable;

TEST_F(Undo, takes_back_the_computers_move_and_lets_the_user_move_for_it) {
    type("e4");
    reply("e5");
    send(event::Undo{});
    EXPECT_FALSE(asked);
    EXPECT_THAT(buttons(), ElementsAre(PlayButton::let_computer_move));
    type("c5");
    EXPECT_EQ(match.position(), test::after("e4 c5"));
    EXPECT_FALSE(asked);
    type("Nf3");
    EXPECT_TRUE(asked);
}

TEST_F(Undo, a_second_time_takes_back_the_users_own_move) {
    type("e4");
    reply("e5");
    send(event::Undo{});
    send(event::Undo{});
    EXPECT_EQ(match.position(), Position());
    EXPECT_FALSE(match.display().card());
    EXPECT_FALSE(match.permissions().allows(event::Undo{}));
}

TEST_F(Undo, the_computer_can_be_told_to_move_again) {
    type("e4");
    reply("e5");
    send(event::Undo{});
    send(event::LetComputerMove{});
    reply("c6");
    EXPECT_EQ(match.position(), test::after("e4 c6"));
}

TEST_F(Undo, stops_a_thinking_computer_whose_late_answer_is_never_played) {
    type("e4");
    const uci::Answer late = answer_with("e5");
    send(event::Undo{});
    EXPECT_FALSE(asked);
    type("d4");
    now += 5s;
    send(late);
    EXPECT_EQ(match.position(), test::after("d4"));
}

TEST_F(Undo, restores_both_timers_and_redo_brings_them_back) {
    begin(between_friends);
    for (const char* move : {"e4", "e5", "Nf3"}) {
        now += 10s;
        type(move);
    }
    now += 3s;
    send(event::Undo{});
    EXPECT_EQ(timer(Color::white), 0s);
    EXPECT_EQ(timer(Color::black), 10s);
    send(event::Redo{});
    EXPECT_EQ(timer(Color::white), 10s);
}

TEST_F(Undo, works_after_mate) {
    begin(between_friends);
    type("f3 e5 g4 Qh4");
    send(event::Undo{});
    EXPECT_EQ(saved.game.result, Result::unfinished);
    EXPECT_TRUE(match.permissions().awaits_user());
}

TEST_F(Undo, the_old_line_stays_as_a_variation) {
    begin(between_friends);
    type("e4 e5 Nf3");
    send(event::Undo{});
    send(event::Undo{});
    type("c5");
    const GameTree& tree = saved.game.tree;
    EXPECT_EQ(tree.position_at(tree.end_of_line()), test::after("e4 c5"));
    EXPECT_EQ(tree.position_at(tree.end_of_line(tree.alternative(match.live()).value())),
              test::after("e4 e5 Nf3"));
    EXPECT_FALSE(match.permissions().allows(event::Redo{}));
}

TEST_F(Undo, redo_replays_the_computers_old_move_and_then_it_thinks_again) {
    type("e4");
    reply("e5");
    type("Nf3");
    for (int i = 0; i < 3; ++i) {
        send(event::Undo{});
    }
    send(event::Redo{});
    EXPECT_FALSE(asked);
    send(event::Redo{});
    send(event::Redo{});
    EXPECT_EQ(asked.value().request.game.position(), test::after("e4 e5 Nf3"));
}

TEST_F(Undo, taking_back_to_here_takes_up_a_variation) {
    open("1. e4 e5 (1... c5 2. Nf3) 2. f4 *");
    send(event::LookAt{
        match.game().tree.alternative(match.game().tree.parent(match.live())).value()});
    send(event::PlayFromHere{});
    EXPECT_EQ(match.position(), test::after("e4 c5"));
    EXPECT_TRUE(match.permissions().allows(event::Redo{}));
}

TEST_F(Computer, force_move_applies_only_while_it_thinks_and_skips_the_pause) {
    EXPECT_FALSE(match.permissions().allows(event::ForceMove{}));
    type("e4");
    send(event::ForceMove{});
    EXPECT_TRUE(hurried);
    send(answer_with("e6"));
    EXPECT_EQ(match.position(), test::after("e4 e6"));
}

TEST_F(Computer, a_suggestion_is_shown_with_an_arrow_and_in_words_and_then_played) {
    send(event::Prefer{{.suggestion_level = 7}});
    send(event::Suggest{});
    EXPECT_EQ(asked.value().request.settings.at("Level"), "7");
    EXPECT_TRUE(match.permissions().allows(event::ForceMove{}));
    reply("Nf3");
    EXPECT_EQ(match.position(), Position());
    EXPECT_THAT(match.display().board_state().marks.arrows, ElementsAre(Arrow{"g1"_sq, "f3"_sq}));
    EXPECT_EQ(card_text(), "Move the knight from g1 to f3. Nf3 develops a knight.");
    send(event::PlaySuggestion{});
    EXPECT_EQ(match.position(), test::after("Nf3"));
}

TEST_F(Computer, friends_get_suggestions_too_at_the_opponents_level) {
    begin({.against_computer = false, .level = 5},
          test::position("r5k1/1P3ppp/8/8/8/8/8/K7 w - -"));
    type("Kb1 Kh8");
    send(event::Suggest{});
    EXPECT_EQ(asked.value().request.settings.at("Level"), "5");
    reply("bxa8=Q");
    EXPECT_EQ(card_text(),
              "Take the rook on a8 with the pawn from b7. Make it a queen. That is checkmate.");
}

TEST_F(Computer, a_pawn_that_is_to_be_taken_as_it_promotes_is_suggested_as_a_queen) {
    begin({.against_computer = false}, test::position("r5k1/4Pppp/8/8/8/8/8/1K2R3 w - -"));
    send(event::Suggest{});
    uci::Answer answer = answer_with("e8=R");
    answer.info.value().variation = {answer.move,
                                     test::move(match.position().after(answer.move), "Rxe8")};
    send(answer);
    wait(3s);
    EXPECT_THAT(card_text(), testing::HasSubstr("Make it a queen."));
}

TEST_F(Computer, a_suggestion_that_comes_after_the_user_has_moved_is_not_its_move) {
    send(event::Suggest{});
    const uci::Answer late = answer_with("Nf3");
    type("e4");
    now += 5s;
    send(late);
    EXPECT_EQ(match.position(), test::after("e4"));
    EXPECT_TRUE(match.display().board_state().marks.arrows.empty());
}

TEST_F(Seats, after_switching_whoever_moved_last_moves_again) {
    type("e4");
    reply("e5");
    send(event::SwitchSides{});
    reply("Nf3");
    EXPECT_EQ(match.seating().first_player, Color::black);
    send(event::SwitchSides{});
    send(event::SwitchSides{});
    EXPECT_FALSE(asked);
    EXPECT_TRUE(match.permissions().awaits_user());
}

TEST_F(Seats, names_and_times_go_with_the_players) {
    begin({.names = {"Ada", "Bo"}, .against_computer = false});
    type("e4");
    now += 20s;
    type("e5");
    now += 3s;
    send(event::SwitchSides{});
    EXPECT_EQ(saved.game.tags.get("Black"), "Ada");
    EXPECT_EQ(timer(Color::black), 3s);
    EXPECT_EQ(timer(Color::white), 20s);
    now += 5s;
    type("Nf3");
    open(saved_text());
    EXPECT_EQ(timer(Color::white), 25s);
    EXPECT_EQ(timer(Color::black), 3s);
}

TEST_F(Seats, times_go_with_the_players_even_after_one_move) {
    begin(between_friends);
    type("e4");
    now += 9s;
    send(event::SwitchSides{});
    EXPECT_EQ(timer(Color::white), 9s);
    EXPECT_EQ(timer(Color::black), 0s);
}

TEST_F(Seats, the_computer_can_take_a_seat_and_leave_it_in_mid_game) {
    begin(between_friends);
    type("e4");
    send(event::Reseat{{.level = 6, .engine = "/usr/games/other"}});
    EXPECT_EQ(asked.value().engine, "/usr/games/other");
    EXPECT_EQ(asked->request.settings.at("UCI_Elo"), "2100");
    send(event::Reseat{between_friends});
    EXPECT_FALSE(asked);
    EXPECT_TRUE(match.permissions().awaits_user());
}

TEST_F(Seats, a_new_name_does_not_disturb_the_computers_thinking) {
    type("e4");
    const auto ticket = asked.value().request.ticket;
    send(event::Reseat{{.names = {"Ada", ""}}});
    EXPECT_EQ(asked.value().request.ticket, ticket);
    EXPECT_THAT(saved_text(), HasSubstr("[White \"Ada\"]"));
}

} // namespace
} // namespace champion::play
