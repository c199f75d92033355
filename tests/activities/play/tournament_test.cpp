#include "table.h"

namespace champion::play {
namespace {

using event::Appeal;
using event::Clocks;
using testing::HasSubstr;

class Tournament : public AtTable {
protected:
    Tournament() { start_round("5400+30"); }

    void start_round(std::string_view clocks, Conditions rules = {},
                     const Position& start = Position(), const Seating& seating = between_friends) {
        rules.tournament = true;
        begin_timed(clocks, seating, start, rules);
        send(Clocks::start);
    }

    void complete(std::string_view moves) {
        for (const std::string_view move : words_of(moves)) {
            type(move);
            send(Clocks::press);
        }
    }

    /// White has a minute left in a quickplay finish, and claims that Black cannot win.
    void claim_no_win(std::string_view fen, int outlook) {
        start_round("900", {.quickplay_finish = true}, test::position(fen));
        wait(14min);
        send(Appeal::claim_no_win);
        reply("Kb1", outlook);
    }
};

TEST_F(Tournament, whites_clock_runs_from_the_start_and_until_it_is_pressed) {
    start_round("300", {}, Position(), {});
    wait(10s);
    type("e4");
    wait(20s);
    EXPECT_FALSE(asked);
    EXPECT_THAT(card_text(), HasSubstr("still running"));
    reopen();
    send(Clocks::press);
    wait(1s);
    EXPECT_EQ(timer(Color::white), 270s);
    EXPECT_EQ(timer(Color::black), 299s);
    EXPECT_TRUE(asked);
}

TEST_F(Tournament, a_flag_falls_on_a_forgotten_clock_but_mate_needs_no_press) {
    start_round("60");
    type("e4");
    wait(1min);
    EXPECT_EQ(result(), Result::black_wins);
    start_round("60");
    complete("f3 e5 g4");
    type("Qh4");
    wait(1h);
    EXPECT_EQ(result(), Result::black_wins);
}

TEST_F(Tournament, gives_no_help) {
    complete("e4 f6 Qh5");
    for (const Event& help :
         std::vector<Event>{event::Undo{}, event::Suggest{}, event::SwitchSides{}}) {
        EXPECT_FALSE(match.permissions().allows(help));
    }
    EXPECT_TRUE(match.display().board_state().hides_reach);
    EXPECT_TRUE(match.display().board_state().marks.check.empty());
    EXPECT_TRUE(match.permissions().allows(Question::castling));
}

TEST_F(Tournament, an_illegal_move_can_be_put_right_until_the_clock_is_pressed) {
    drag("g1"_sq, "g3"_sq);
    EXPECT_EQ(match.display().board_state().placement.at("g3"_sq),
              Piece(Color::white, Role::knight));
    EXPECT_FALSE(match.display().card());
    drag("g3"_sq, "f3"_sq);
    send(Clocks::press);
    EXPECT_EQ(match.position(), test::after("Nf3"));
    EXPECT_EQ(timer(Color::black), 90min);
}

TEST_F(Tournament, the_first_illegal_move_costs_two_minutes_and_the_second_the_game) {
    drag("g1"_sq, "g3"_sq);
    send(Clocks::press);
    EXPECT_THAT(card_text(), HasSubstr("Black gets two minutes"));
    EXPECT_EQ(match.display().board_state().placement, Placement::starting());
    EXPECT_EQ(timer(Color::black), 92min);
    type("e4");
    EXPECT_THAT(card_text(), HasSubstr("must move it"));
    complete("Nf3 e5");
    EXPECT_EQ(timer(Color::black), 92min + 30s);
    reopen();
    complete("Bc4");
    deliberate();
    EXPECT_EQ(result(), Result::black_wins);
}

TEST_F(Tournament, pressing_the_clock_with_no_move_costs_one_minute_in_blitz_but_a_bounce_is_free) {
    start_round("300");
    complete("e4");
    send(Clocks::press);
    EXPECT_EQ(timer(Color::white), 5min);
    wait(2s);
    send(Clocks::press);
    EXPECT_EQ(timer(Color::white), 6min);
}

TEST_F(Tournament, a_rook_moved_first_is_a_rook_move) {
    complete("e4 e5 Nf3 Nc6 Bc4 Bc5");
    drag("h1"_sq, "f1"_sq);
    drag("e1"_sq, "g1"_sq);
    EXPECT_THAT(card_text(), HasSubstr("Castling starts with the king"));
    EXPECT_EQ(match.position(), test::after("e4 e5 Nf3 Nc6 Bc4 Bc5 Rf1"));
}

TEST_F(Tournament, a_wrong_claim_gives_two_minutes_is_an_offer_and_its_move_must_be_played) {
    complete("Nf3 Nf6 Ng1");
    send(Appeal::claim_draw);
    type("Ng8");
    EXPECT_EQ(match.position().placement(), Placement::starting());
    EXPECT_EQ(timer(Color::white), 93min);
    send(Clocks::press);
    send(Appeal::accept_draw);
    EXPECT_EQ(result(), Result::draw);
}

TEST_F(Tournament, a_claim_is_not_pointed_out_and_is_lost_by_a_touch) {
    complete("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    EXPECT_FALSE(match.display().card());
    send(event::Touch{"g1"_sq});
    send(Appeal::claim_draw);
    EXPECT_THAT(card_text(), HasSubstr("cannot claim"));
    complete("Nf3");
    send(Appeal::claim_draw);
    send(Appeal::claim_on_position);
    EXPECT_EQ(result(), Result::draw);
}

TEST_F(Tournament, the_score_is_written_after_each_move_and_never_before) {
    start_round("900", {.own_score_sheet = true});
    type("e4");
    EXPECT_THAT(card_text(), HasSubstr("never before"));
    for (const auto& [from, to] : {std::pair("e2"_sq, "e4"_sq), {"e7"_sq, "e5"_sq}}) {
        drag(from, to);
        send(Clocks::press);
    }
    drag("g1"_sq, "f3"_sq);
    EXPECT_THAT(card_text(), HasSubstr("Write down your last move"));
    type("e3");
    EXPECT_THAT(card_text(), HasSubstr("not what was played"));
    type("e4");
    send(event::Saved{saved.receipt});
    EXPECT_EQ(match.display().listed_nodes(), 2);
    drag("g1"_sq, "f3"_sq);
    send(Clocks::press);
    wait(11min);
    drag("b8"_sq, "c6"_sq);
    EXPECT_EQ(match.position(), test::after("e4 e5 Nf3 Nc6"))
        << "Under five minutes, writing may stop.";
}

TEST_F(Tournament, whoever_has_been_under_five_minutes_need_not_write_until_the_period_ends) {
    start_round("310+20", {.own_score_sheet = true});
    wait(15s);
    for (const auto& [from, to] : {std::pair("e2"_sq, "e4"_sq), {"e7"_sq, "e5"_sq}}) {
        drag(from, to);
        send(Clocks::press);
    }
    ASSERT_GT(timer(Color::white), 5min);
    drag("g1"_sq, "f3"_sq);
    send(Clocks::press);
    EXPECT_EQ(match.position(), test::after("e4 e5 Nf3"));
    drag("b8"_sq, "c6"_sq);
    EXPECT_THAT(card_text(), HasSubstr("Write down your last move"));
}

TEST_F(Tournament, a_wrong_claim_costs_one_minute_in_rapid_and_blitz_and_two_otherwise) {
    for (const auto& [clocks, award] : {std::pair("180", 1min), {"900", 1min}, {"5400", 2min}}) {
        start_round(clocks);
        const Duration before = timer(Color::black);
        send(Appeal::claim_draw);
        send(Appeal::claim_on_position);
        EXPECT_EQ(timer(Color::black) - before, award) << clocks;
    }
}

TEST_F(Tournament, a_quickplay_increment_can_be_asked_for_only_under_two_minutes) {
    EXPECT_FALSE(match.permissions().allows(Appeal::ask_increment));
    start_round("900", {.quickplay_finish = true});
    send(Appeal::ask_increment);
    EXPECT_THAT(card_text(), HasSubstr("under two minutes"));
    wait(14min);
    send(Appeal::ask_increment);
    complete("e4");
    EXPECT_EQ(timer(Color::white), 65s);
    EXPECT_EQ(timer(Color::black), 17min);
    EXPECT_TRUE(match.permissions().allows(Appeal::accept_draw));
}

TEST_F(Tournament, a_claim_of_no_win_is_upheld_rejected_or_watched) {
    claim_no_win("7k/7r/8/8/8/8/R7/K7 w", 0);
    EXPECT_EQ(result(), Result::draw);
    claim_no_win("7k/6qr/8/8/8/8/R7/K7 w", -900);
    EXPECT_EQ(timer(Color::black), 17min);
    EXPECT_EQ(timer(Color::white), 1min);
    claim_no_win("7k/5ppr/8/8/8/8/RPP5/K7 w - - 97 90", 0);
    EXPECT_THAT(card_text(), HasSubstr("Play on"));
    complete("Kb1 Kg8 Kc1");
    EXPECT_EQ(result(), Result::draw);
}

TEST_F(Tournament, once_it_is_over_it_can_be_taken_up_as_a_casual_game) {
    complete("e4 e5");
    send(event::Resign{});
    send(event::Undo{});
    type("c5 Nf3");
    EXPECT_EQ(match.position(), test::after("e4 c5 Nf3"));
    EXPECT_TRUE(match.live_game().record().conditions.tournament);
}

} // namespace
} // namespace champion::play
