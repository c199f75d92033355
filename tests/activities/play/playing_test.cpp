#include "activities/play/buttons.h"
#include "table.h"

namespace champion::play {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Playing = AtTable;

TEST_F(Playing, the_user_has_white_against_a_gentle_level) {
    EXPECT_TRUE(match.permissions().awaits_user());
    send(event::MovePiece{"e2"_sq, "e4"_sq});
    EXPECT_EQ(asked.value().request.settings.at("Level"), "2");
    reply("e5");
    EXPECT_EQ(match.position(), test::after("e4 e5"));
}

TEST_F(Playing, the_computer_opens_when_the_user_has_black) {
    begin({.first_player = Color::black});
    EXPECT_TRUE(match.display().board_state().movable.empty());
    reply("d4");
    EXPECT_EQ(match.display().board_state().movable, match.position().pieces(Color::black));
}

TEST_F(Playing, an_instant_reply_waits_for_the_users_piece_to_land) {
    type("e4");
    send(answer_with("e5"));
    EXPECT_EQ(match.position(), test::after("e4"));
    now = match.next_wake().value();
    send(event::Wake{});
    EXPECT_EQ(match.position(), test::after("e4 e5"));
}

TEST_F(Playing, an_illegal_move_is_refused_in_words) {
    send(event::MovePiece{"g1"_sq, "g3"_sq});
    EXPECT_THAT(card_text(), HasSubstr("Your knight cannot go from g1 to g3."));
    type("Qh5");
    EXPECT_THAT(card_text(), HasSubstr("pawn on e2 is in the way"));
    EXPECT_EQ(match.position(), Position());
}

TEST_F(Playing, the_user_cannot_move_on_the_computers_turn) {
    type("e4 e5");
    EXPECT_EQ(match.position(), test::after("e4"));
    EXPECT_EQ(card_text(), "It is the computer's turn.");
}

TEST_F(Playing, a_promotion_waits_for_a_choice_and_can_be_taken_back) {
    begin(between_friends, test::position("8/P6k/8/8/8/8/7p/K7 w - -"));
    type("a8");
    EXPECT_EQ(match.display().promotion_square(), "a8"_sq);
    EXPECT_EQ(match.display().board_state().placement.at("a8"_sq), Piece(Color::white, Role::pawn));
    send(event::Cancel{});
    EXPECT_TRUE(match.display().board_state().placement.at("a7"_sq));
    send(event::MovePiece{"a7"_sq, "a8"_sq});
    send(event::Promote{Role::knight});
    EXPECT_EQ(match.position().at("a8"_sq), Piece(Color::white, Role::knight));

    send(event::Prefer{{.always_queen = true}});
    send(event::MovePiece{"h2"_sq, "h1"_sq});
    EXPECT_EQ(match.position().at("h1"_sq), Piece(Color::black, Role::queen));
}

TEST_F(Playing, mate_ends_the_game_with_a_card_and_puts_it_among_the_past_games) {
    begin(between_friends);
    type("f3 e5 g4 Qh4");
    EXPECT_EQ(match.display().card()->heading.english(), "Black wins · 0–1");
    EXPECT_THAT(card_text(), HasSubstr("Checkmate"));
    EXPECT_THAT(buttons(),
                ElementsAre(PlayButton::rematch, PlayButton::review, PlayButton::show_mate));
    EXPECT_EQ(archive.at("game-2").result, Result::black_wins);
    EXPECT_EQ(heard.back(), Sound::game_end);
    EXPECT_FALSE(match.clock().running_since);
}

TEST_F(Playing, the_fifth_repetition_ends_the_game) {
    begin(between_friends);
    type("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    EXPECT_FALSE(match.is_over());
    type("Ng8");
    EXPECT_EQ(match.game().result, Result::draw);
}

TEST_F(Playing, each_kind_of_move_has_its_sound) {
    using enum Sound;
    begin(between_friends, test::position("4k3/8/8/3p4/4P3/8/8/4K2R w K -"));
    type("O-O dxe4 Rf8+");
    EXPECT_THAT(heard, ElementsAre(castling, capture, check));
}

TEST_F(Playing, the_timers_start_with_whites_first_move) {
    begin(between_friends);
    now += 30s;
    type("e4");
    now += 7s;
    type("e5");
    now += 2s;
    EXPECT_EQ(timer(Color::white), 2s);
    EXPECT_EQ(timer(Color::black), 7s);
    EXPECT_THAT(saved_text(), HasSubstr("[%emt 0:00:07]"));
}

TEST_F(Playing, a_pause_stops_the_timers_and_the_computer) {
    type("e4");
    now += 1s;
    send(event::Pause{});
    EXPECT_FALSE(asked);
    now += 1h;
    send(event::Resume{});
    EXPECT_EQ(timer(Color::black), 1s);
    EXPECT_TRUE(asked);
}

TEST_F(Playing, looking_back_changes_nothing_and_the_computer_plays_on_behind) {
    type("e4");
    send(event::Step::first);
    EXPECT_EQ(match.display().board_state().placement, Placement::starting());
    EXPECT_FALSE(match.permissions().allows(event::MovePiece{"d2"_sq, "d4"_sq}));
    reply("c5");
    EXPECT_EQ(match.presentation().viewed(), NodeId::root);
    send(event::Step::last);
    EXPECT_EQ(match.display().board_state().placement, test::after("e4 c5").placement());
}

TEST_F(Playing, a_move_is_listed_only_once_it_is_saved_or_the_user_is_warned) {
    type("e4");
    EXPECT_EQ(match.display().listed_nodes(), 1);
    send(event::Saved{saved.receipt, Message::verbatim("The disk is full.")});
    EXPECT_EQ(match.display().listed_nodes(), 2);
    EXPECT_THAT(card_text(), HasSubstr("The disk is full."));
    send(event::Saved{saved.receipt});
    EXPECT_FALSE(match.display().card());
}

TEST_F(Playing, a_dead_engine_is_announced_and_asked_again) {
    type("e4");
    const uci::Answer from_the_dead = answer_with("a5");
    send(uci::Fault{uci::Fault::Kind::died});
    EXPECT_THAT(card_text(), HasSubstr("started again"));
    send(from_the_dead);
    reply("e5");
    EXPECT_EQ(match.position(), test::after("e4 e5"));
    EXPECT_THAT(card_text(), HasSubstr("started again"));
}

TEST_F(Playing, when_the_engine_keeps_failing_the_user_may_move_for_it_or_try_again) {
    type("e4");
    for (int i = 0; i < Consultation::most_faults; ++i) {
        asked.reset();
        send(uci::Fault{uci::Fault::Kind::silent});
    }
    EXPECT_FALSE(asked);
    EXPECT_TRUE(match.permissions().awaits_user());
    EXPECT_THAT(buttons(), ElementsAre(PlayButton::let_computer_move));
}

TEST_F(Playing, only_a_game_that_was_played_here_is_put_away_when_it_is_left) {
    open("1. d4 d5 *");
    begin({});
    EXPECT_TRUE(archive.empty());
    type("e4");
    EXPECT_TRUE(match.is_in_progress());
    begin({});
    EXPECT_EQ(archive.at("game-3").tree.size(), 2);
}

TEST_F(Playing, an_opened_game_that_was_resigned_can_be_played_on) {
    open("1. e4 e5 1-0");
    EXPECT_THAT(buttons(),
                ElementsAre(PlayButton::rematch, PlayButton::review, PlayButton::play_on));
    send(event::Undo{});
    send(event::Redo{});
    EXPECT_EQ(match.game().result, Result::white_wins);
    send(event::PlayOn{});
    type("Nf3");
    EXPECT_EQ(match.position(), test::after("e4 e5 Nf3"));
}

TEST_F(Playing, premoves_are_off_until_chosen_and_an_illegal_one_is_dropped) {
    type("e4");
    EXPECT_FALSE(match.permissions().allows(event::MovePiece{"e4"_sq, "e5"_sq}));
    send(event::Prefer{{.premoves = true}});
    send(event::MovePiece{"g1"_sq, "f3"_sq});
    EXPECT_EQ(match.display().board_state().marks.premove, "g1"_sq | "f3"_sq);
    reply("d6");
    send(event::MovePiece{"e4"_sq, "e5"_sq});
    reply("e5");
    EXPECT_EQ(match.position(), test::after("e4 d6 Nf3 e5"));
    EXPECT_TRUE(match.display().board_state().marks.premove.empty());
}

} // namespace
} // namespace champion::play
