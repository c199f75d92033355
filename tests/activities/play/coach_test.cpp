#include "support/scholars_mate.h"
#include "table.h"

namespace champion::play {
namespace {

using testing::HasSubstr;

class Coached : public AtTable {
protected:
    void prefer(Coaching coaching) { send(event::Prefer{{.coaching = coaching}}); }

    void let_coach_think() {
        while (const auto request = std::exchange(coach_asked, std::nullopt)) {
            send(event::CoachAnswered{test::answer_on_scholars_mate(*request)});
        }
    }

    void play_into_the_threat(Coaching coaching) {
        begin(between_friends);
        prefer(coaching);
        type("e4 e5 Qh5 Nc6 Bc4");
        let_coach_think();
    }
};

TEST_F(Coached, off_it_neither_speaks_nor_searches) {
    begin(between_friends);
    type("e4 e5 Qh5 Nc6 Bc4 Nf6");
    EXPECT_FALSE(coach_asked);
    EXPECT_EQ(card_text(), "");
}

TEST_F(Coached, a_threat_is_pointed_out) {
    play_into_the_threat(Coaching::warnings);
    EXPECT_THAT(card_text(), HasSubstr("checkmate on f7"));
}

TEST_F(Coached, a_blunder_can_be_taken_back_and_the_better_move_is_not_given_away) {
    play_into_the_threat(Coaching::warnings);
    type("Nf6");
    let_coach_think();
    EXPECT_THAT(card_text(), testing::AllOf(HasSubstr("mate"), testing::Not(HasSubstr("g6"))));
    send(event::TakeBack{});
    EXPECT_EQ(match.position(), test::after("e4 e5 Qh5 Nc6 Bc4"));
}

TEST_F(Coached, a_warning_that_comes_after_the_reply_says_what_the_reply_was) {
    begin({.first_player = Color::black});
    prefer(Coaching::warnings);
    for (const auto& [its, ours] : {std::pair("e4", "e5"), {"Qh5", "Nc6"}, {"Bc4", "Nf6"}}) {
        reply(its);
        type(ours);
    }
    reply("a3");
    let_coach_think();
    EXPECT_THAT(card_text(), HasSubstr("White has since played 4. a3. Before that: "));
}

TEST_F(Coached, with_warnings_a_sound_move_gets_no_word_and_with_comments_it_does) {
    begin(between_friends);
    prefer(Coaching::warnings);
    type("Nf3");
    let_coach_think();
    EXPECT_EQ(card_text(), "");
    prefer(Coaching::comments);
    type("Nf6");
    let_coach_think();
    EXPECT_THAT(card_text(), HasSubstr("develops a knight"));
}

TEST_F(Coached, the_game_never_waits_for_it) {
    prefer(Coaching::comments);
    type("e4");
    reply("e5");
    type("Nf3");
    EXPECT_TRUE(coach_asked);
    EXPECT_EQ(match.position(), test::after("e4 e5 Nf3"));
}

TEST_F(Coached, the_threat_can_be_asked_for_and_shown) {
    play_into_the_threat(Coaching::off);
    send(event::AskThreat{});
    let_coach_think();
    send(event::ShowMe{});
    wait(2s);
    EXPECT_EQ(match.display().board_state().placement.at("f7"_sq),
              Piece(Color::white, Role::queen));
    send(event::Cancel{});
    EXPECT_EQ(match.display().board_state().placement, match.position().placement());
}

TEST_F(Coached, what_is_going_on_can_be_asked_of_any_position_of_the_game) {
    play_into_the_threat(Coaching::off);
    send(event::AskBriefing{});
    let_coach_think();
    EXPECT_THAT(card_text(),
                testing::AllOf(HasSubstr("checkmate on f7"), HasSubstr("plan for Black")));
    send(event::Step::previous);
    EXPECT_THAT(card_text(), testing::Not(HasSubstr("plan")));
    send(event::AskBriefing{});
    let_coach_think();
    EXPECT_THAT(card_text(), HasSubstr("plan for White"));
}

TEST_F(Coached, a_dead_engine_is_reported_and_not_started_over_and_over) {
    send(event::AskThreat{});
    coach_asked.reset();
    send(event::CoachAnswered{});
    EXPECT_THAT(card_text(), HasSubstr("did not answer"));
    EXPECT_FALSE(coach_asked);
}

TEST_F(Coached, it_is_silent_in_a_tournament) {
    begin_timed("5400+30", between_friends, Position(), {.tournament = true});
    prefer(Coaching::comments);
    send(event::Clocks::start);
    type("e4");
    send(event::Clocks::press);
    EXPECT_FALSE(coach_asked);
    EXPECT_FALSE(match.permissions().allows(event::AskThreat{}));
}

} // namespace
} // namespace champion::play
