#include "activities/play/buttons.h"
#include "table.h"

namespace champion::play {
namespace {

using event::Clocks;
using testing::HasSubstr;

class TimedGame : public AtTable {};

TEST_F(TimedGame, a_casual_clock_starts_with_the_first_move_and_adds_the_increment) {
    begin_timed("180+2");
    wait(1h);
    type("e4");
    wait(10s);
    type("e5");
    wait(5s);
    EXPECT_EQ(timer(Color::white), 177s);
    EXPECT_EQ(timer(Color::black), 172s);
    EXPECT_THAT(saved_text(),
                testing::AllOf(HasSubstr("[TimeControl \"180+2\"]"), HasSubstr("[%clk 0:02:52]")));
}

TEST_F(TimedGame, a_delay_passes_first_and_is_never_saved_up) {
    begin_timed("60d5");
    type("e4");
    wait(3s);
    type("e5");
    wait(8s);
    EXPECT_EQ(timer(Color::black), 60s);
    EXPECT_EQ(timer(Color::white), 57s);
}

TEST_F(TimedGame, each_side_gets_the_next_period_at_its_own_move_and_odds_are_kept) {
    begin_timed("2/60:30 2/20:30");
    type("e4 e5 Nf3");
    EXPECT_EQ(timer(Color::white), 90s);
    EXPECT_EQ(timer(Color::black), 20s);
    type("Nc6");
    EXPECT_EQ(timer(Color::black), 50s);
}

TEST_F(TimedGame, undo_and_redo_bring_back_both_clocks) {
    begin_timed("300+3");
    for (const char* move : {"e4", "e5", "Nf3", "Nc6"}) {
        wait(10s);
        type(move);
    }
    wait(40s);
    send(event::Undo{});
    send(event::Undo{});
    EXPECT_EQ(timer(Color::white), 303s);
    EXPECT_EQ(timer(Color::black), 293s);
    send(event::Redo{});
    send(event::Redo{});
    EXPECT_EQ(timer(Color::white), 296s);
    EXPECT_EQ(timer(Color::black), 286s);
}

TEST_F(TimedGame, no_time_runs_in_a_pause_or_while_the_program_is_closed) {
    begin_timed("60");
    type("e4");
    wait(10s);
    send(Clocks::stop);
    wait(1h);
    send(Clocks::start);
    wait(5s);
    send(event::Pause{});
    now += 24h;
    open(saved_text());
    wait(1h);
    EXPECT_EQ(timer(Color::black), 45s);
    type("e5");
    wait(1s);
    EXPECT_EQ(timer(Color::white), 59s);
}

TEST_F(TimedGame, a_warning_sounds_once_and_then_the_flag_falls) {
    begin_timed("60");
    type("e4");
    wait(59'999ms);
    EXPECT_FALSE(match.is_over());
    wait(1ms);
    deliberate();
    EXPECT_EQ(result(), Result::white_wins);
    EXPECT_EQ(std::ranges::count(heard, Sound::low_time), 1);
    EXPECT_THAT(pgn::write_game(archive.at(saved.id)), HasSubstr("[Termination \"time forfeit\"]"));
}

TEST_F(TimedGame, a_move_that_comes_after_the_flag_is_too_late_even_if_nobody_looked) {
    begin_timed("60");
    type("f3 e5 g4");
    now += 61s;
    type("Qh4");
    EXPECT_EQ(result(), Result::white_wins);
}

TEST_F(TimedGame, a_fallen_flag_draws_against_a_side_that_cannot_mate) {
    begin_timed("60", between_friends, test::position("3q4/8/4k3/8/8/2N1K3/8/8 w"));
    type("Kf3");
    wait(1min);
    deliberate();
    EXPECT_EQ(archive.at(saved.id).result, Result::draw);
    reopen();
    EXPECT_THAT(card_text(),
                HasSubstr("Black ran out of time. But no legal moves could ever let White"));
}

TEST_F(TimedGame, a_fallen_flag_loses_to_a_lone_knight_and_the_mate_is_shown) {
    begin_timed("60", between_friends, test::position("8/p7/4k3/8/8/2N1K3/8/8 w"));
    type("Kf3");
    wait(1min);
    deliberate();
    EXPECT_EQ(result(), Result::white_wins);
    EXPECT_THAT(buttons(), testing::Contains(PlayButton::show_helpmate));
    send(Demonstration::Subject::helpmate);
    while (match.permissions().allows(event::Step::next)) {
        send(event::Step::next);
    }
    EXPECT_THAT(card_text(), HasSubstr("That is checkmate"));
    EXPECT_EQ(match.game().tree.size(), 2);
}

TEST_F(TimedGame, can_go_on_without_clocks_after_a_flag_fall) {
    begin_timed("60");
    type("e4");
    wait(2min);
    send(event::PlayOn{});
    wait(1h);
    type("e5");
    EXPECT_EQ(match.position(), test::after("e4 e5"));
    EXPECT_THAT(saved_text(), testing::Not(HasSubstr("Termination")));
}

TEST_F(TimedGame, the_computer_is_told_the_clocks_and_does_not_dawdle_when_short) {
    begin_timed("10/3+1:60", {});
    type("e4");
    const analysis::Limits limits = asked->request.limits;
    EXPECT_LT(limits.time[Color::black], 3s);
    EXPECT_EQ(limits.increment[Color::black], 1s);
    EXPECT_EQ(limits.moves_to_go, 10);
    send(answer_with("e5"));
    wait(300ms);
    EXPECT_EQ(match.position(), test::after("e4 e5"));
}

} // namespace
} // namespace champion::play
