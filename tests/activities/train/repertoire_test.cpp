#include "training.h"

namespace champion::train {
namespace {

class Openings : public Training {
protected:
    std::size_t positions() const {
        return trainer.context().repertoires[Color::black].count_positions();
    }
};

TEST_F(Openings, moves_are_kept_only_once_they_are_added_and_a_removal_can_be_undone) {
    act(event::OpenRepertoire{Color::black});
    type("e4");
    type("c6");
    EXPECT_EQ(positions(), 0);
    act(TrainButton::add_line);
    EXPECT_EQ(positions(), 3);
    act(input::Step::previous);
    EXPECT_THAT(said(), HasSubstr("You play c6 here."));
    act(TrainButton::remove_move);
    EXPECT_EQ(positions(), 0);
    act(TrainButton::undo);
    EXPECT_EQ(positions(), 3);
}

TEST_F(Openings, an_unsound_move_is_warned_of_as_it_is_played) {
    act(event::OpenRepertoire{Color::black, test::line("e4 e5 Qh5 Nc6 Bc4")});
    type("Nf6");
    EXPECT_EQ(trainer.card()->heading.english(), "3... Nf6 is unsound");
    act(input::Step::previous);
    type("g6");
    EXPECT_EQ(trainer.card()->tone, Card::Tone::plain);
}

TEST_F(Openings, advice_stays_on_the_card_when_the_repertoire_is_read_after_it) {
    act(event::OpenRepertoire{Color::black, test::line("e4"), Message::verbatim("Mend this.")});
    repertoire::Repertoire stored(Color::black);
    stored.add(test::line("e4 c6"));
    act(event::RepertoireRead{stored});
    EXPECT_EQ(said(), "Mend this. You play c6 here.");
}

TEST_F(Openings, an_audit_finds_the_unsound_move_of_an_imported_line) {
    prepare("e4 e5 Qh5 Nc6 Bc4 Nf6");
    act(event::Audit{});
    EXPECT_EQ(said(), "Checked: 3 of 3. Unsound: 1.");
}

TEST_F(Openings, a_drill_plays_the_other_side_and_shows_the_note_after_a_slip) {
    prepare("e4 c6 d4 d5");
    act(input::Step::last);
    act(event::WriteNote{"Strike at the <b>centre"});
    act(event::Drill{});
    type("c6");
    EXPECT_EQ(trainer.line().position(), test::after("e4 c6 d4"));
    type("d6");
    EXPECT_THAT(
        said(),
        HasSubstr("Your move here is 2... d5. Play that. Your note: Strike at the <b>centre"));
    type("d5");
    EXPECT_EQ(tally_of(Part::openings), (schedule::Tally{2, 1}));
    act(TrainButton::next);
    EXPECT_THAT(said(), HasSubstr("Nothing more is due today after these moves."));
}

TEST_F(Openings, a_drill_keeps_to_the_line_that_was_being_looked_at) {
    prepare("e4 c6 d4 d5");
    prepare("e4 e5 Nf3 Nf6");
    act(event::OpenRepertoire{Color::black, test::line("e4 e5 Nf3")});
    act(event::Drill{});
    type("e5");
    type("Nf6");
    EXPECT_EQ(trainer.line().position(), test::after("e4 e5 Nf3 Nf6"));
    act(TrainButton::next);
    EXPECT_THAT(said(), HasSubstr("Nothing more is due today after these moves."));
}

TEST_F(Openings, the_likelier_line_is_drilled_first_and_a_second_choice_is_no_slip) {
    prepare("b3 e5");
    prepare("e4 c6");
    prepare("e4 e5");
    act(event::Drill{});
    EXPECT_EQ(trainer.line().position(), test::after("e4"));
    type("e5");
    EXPECT_THAT(said(), HasSubstr("in your repertoire too"));
    type("c6");
    EXPECT_EQ(tally_of(Part::openings), (schedule::Tally{1, 1}));
}

} // namespace
} // namespace champion::train
