#include "support/chess.h"
#include "support/folders.h"
#include "support/scholars_mate.h"
#include "teaching/coach/judge.h"
#include "teaching/repertoire/audit.h"
#include "teaching/repertoire/played_games.h"
#include "teaching/repertoire/repertoire_pgn.h"

#include <gmock/gmock.h>

namespace champion::repertoire {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Import import_of(const std::string& text, Color side = Color::black) {
    pgn::Reader reader(source_of_text(text));
    return read_repertoire(reader, side, "mine.pgn").value();
}

Repertoire caro_kann() {
    return import_of(test::contents_of(test::case_file("formats/repertoire-1.pgn"))).repertoire;
}

std::vector<std::string> moves_after(const Repertoire& repertoire, std::string_view moves) {
    std::vector<std::string> names;
    for (const Entry& entry : repertoire.moves_in(test::after(moves))) {
        names.push_back(write_move(test::after(moves), entry.move));
    }
    return names;
}

void remove(Repertoire& repertoire, std::string_view before, std::string_view move) {
    repertoire.remove(test::after(before), test::move(test::after(before), move));
}

TEST(Repertoire, lines_that_transpose_share_what_follows) {
    EXPECT_THAT(moves_after(caro_kann(), "e4 c6 Nc3 d5 d4"), ElementsAre("dxe4"));
    EXPECT_EQ(caro_kann().count_positions(), 12);
    EXPECT_EQ(caro_kann().moves_in(test::after("e4"))[0].note, "Solid. [%cal Gd7d5]");
}

TEST(Repertoire, removing_a_move_keeps_what_another_order_still_reaches) {
    Repertoire repertoire = caro_kann();
    remove(repertoire, "e4 c6", "d4");
    EXPECT_THAT(moves_after(repertoire, "e4 c6 d4 d5 e5"), testing::IsEmpty());
    EXPECT_THAT(moves_after(repertoire, "e4 c6 Nc3 d5 d4"), ElementsAre("dxe4"));
    remove(repertoire, "", "e4");
    EXPECT_EQ(repertoire, Repertoire(Color::black));
}

TEST(Repertoire, any_repertoire_comes_back_from_its_pgn) {
    Random random(3);
    for (int round = 0; round < 20; ++round) {
        Repertoire repertoire(Color::black);
        repertoire.add(test::line("Nf3 Nf6 Ng1 Ng8 Nf3")); // It runs in a circle.
        for (int count = 0; count < 12; ++count) {
            const Line line = test::random_game(
                random, 1 + count, count == 5 ? test::chess960_start(round) : Position());
            repertoire.add(line);
            repertoire.set_note(line.start(), line.moves().front(), "A note, é.");
        }
        EXPECT_EQ(import_of(write_repertoire(repertoire)).repertoire, repertoire);
    }
}

TEST(Repertoire, the_changes_of_two_windows_are_both_kept) {
    Repertoire ours = caro_kann();
    ours.add(test::line("d4 d5"));
    remove(ours, "e4 c6 d4 d5 e5", "c5");
    Repertoire stored = caro_kann();
    stored.add(test::line("c4 c6"));
    stored.take_changes(caro_kann(), ours);
    EXPECT_THAT(moves_after(stored, ""), ElementsAre("e4", "d4", "c4"));
    EXPECT_THAT(moves_after(stored, "e4 c6 d4 d5 e5"), ElementsAre("Bf5"));
}

TEST(Import, a_move_that_cannot_be_read_is_named_and_costs_only_its_own_line) {
    const Import import = import_of("1. e4 c6 2. d4\n(2. Nf3 Qxz9 (2... d5 3. e5) 3. d4)\n(2. c4 "
                                    "d5 3. Ke3 e5)\n2... d5 3. e5 Bf5 *");
    ASSERT_EQ(import.faults.size(), 2);
    EXPECT_THAT(import.faults[0].english(),
                testing::AllOf(HasSubstr("mine.pgn:2:9:"), HasSubstr("Qxz9")));
    EXPECT_THAT(import.faults[1].english(), HasSubstr("mine.pgn:3:14:"));
    EXPECT_THAT(moves_after(import.repertoire, "e4 c6"), ElementsAre("d4", "Nf3", "c4"));
    EXPECT_THAT(moves_after(import.repertoire, "e4 c6 Nf3"), ElementsAre("d5"));
    EXPECT_THAT(moves_after(import.repertoire, "e4 c6 d4 d5 e5"), ElementsAre("Bf5"));
}

TEST(Import, a_fault_while_in_check_or_in_the_main_line_keeps_the_rest_too) {
    const Import import = import_of("1. e4 d6 2. Bb5+ Nf6 $2 (2... c6 3. Ba4) (2... Bd7) 3. d4 "
                                    "*\n\n[Event \"Next\"]\n1. d4 d5 *");
    EXPECT_EQ(import.faults.size(), 1);
    EXPECT_THAT(moves_after(import.repertoire, "e4 d6 Bb5+"), ElementsAre("c6", "Bd7"));
    EXPECT_THAT(moves_after(import.repertoire, "d4"), ElementsAre("d5"));
}

TEST(Import, model_games_and_own_moves_that_are_only_warned_against_are_left_out) {
    const std::string model = "[White \"Tal\"] [Black \"Botvinnik\"] 1. e4 c6 2. Nc3 d5 0-1\n\n";
    const Import import =
        import_of(model + "[Event \"Lines\"] 1. e4 c6 (1... f6?) 2. d4 (2. f3?) *");
    EXPECT_EQ(import.games_left_out, 1);
    EXPECT_THAT(moves_after(import.repertoire, "e4"), ElementsAre("c6"));
    EXPECT_THAT(moves_after(import.repertoire, "e4 c6"), ElementsAre("d4", "f3"));
    EXPECT_THAT(moves_after(import_of(model).repertoire, "e4 c6"), ElementsAre("Nc3"));
}

TEST(Import, a_file_with_too_many_moves_is_refused) {
    pgn::Reader reader(source_of_text("1. e4 e5 2. Nf3 *"));
    EXPECT_THAT(read_repertoire(reader, Color::white, "big.pgn", {.file = 2}).error().english(),
                HasSubstr("more than 2 moves"));
}

TEST(Import, real_workbooks_and_a_study_can_be_drilled_without_their_model_games) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const auto& [name, side, chapters, left_out] :
         {std::tuple("caro-kann-black", Color::black, 21, 65),
          {"london-white", Color::white, 13, 28},
          {"stafford-study", Color::black, 23, 0}}) {
        const Import import = import_of(
            test::contents_of(test::public_data("repertoires") / (std::string(name) + ".pgn")),
            side);
        EXPECT_THAT(import.faults, testing::IsEmpty());
        EXPECT_EQ(import.chapters, chapters) << name;
        EXPECT_EQ(import.games_left_out, left_out) << name;
        EXPECT_GT(survey_of(import.repertoire, 1400).own_moves.size(), 500);
        EXPECT_EQ(import_of(write_repertoire(import.repertoire), side).repertoire,
                  import.repertoire)
            << name;
    }
}

TEST(Survey, the_biggest_gap_is_what_people_play_most_and_likelier_lines_come_first) {
    const Survey survey = survey_of(caro_kann(), 1400);
    EXPECT_EQ(survey.own_moves.at(0).line.position(), test::after("e4"));
    EXPECT_EQ(survey.own_moves.at(1).line.position(), test::after("e4 c6 d4"));
    EXPECT_TRUE(std::ranges::is_sorted(survey.gaps, std::greater(), &Branch::probability));
    std::vector<std::string> gaps;
    double sum = 0;
    for (const Branch& gap : survey.gaps) {
        gaps.push_back(numbered_move(gap.line.position(), gap.move));
        sum += gap.probability;
        EXPECT_THAT(caro_kann().moves_in(gap.line.position().after(gap.move)), testing::IsEmpty());
    }
    EXPECT_THAT(std::span(gaps).first(2), testing::UnorderedElementsAre("1. d4", "2. Nf3"));
    EXPECT_THAT(sum, testing::AllOf(testing::Gt(0.7), testing::Le(1)));
}

TEST(Departure, says_who_left_where_and_what_was_prepared) {
    const Departure own = departure_in(test::line("e4 c6 d4 d5 e5 e6 Nf3"), caro_kann()).value();
    EXPECT_TRUE(own.is_own);
    EXPECT_EQ(own.line.position(), test::after("e4 c6 d4 d5 e5"));
    EXPECT_EQ(write_move(own.line.position(), own.prepared.at(0)), "Bf5");
    EXPECT_FALSE(departure_in(test::line("e4 c6 f4 d5"), caro_kann())->is_own);
}

TEST(Departure, a_game_that_transposes_or_outlasts_the_line_has_not_left) {
    EXPECT_FALSE(departure_in(test::line("d4 c6 e4 d5 e5 Bf5 h4 h5"), caro_kann()));
    EXPECT_FALSE(departure_in(test::line("e4 c6"), caro_kann()));
}

TEST(PlayedGames, give_the_usual_move_and_the_replies_that_came_twice) {
    std::vector<Line> games(3, test::line("e4 c6 d4 d5"));
    games.resize(5, test::line("e4 e5"));
    games.resize(7, test::line("d4 d5"));
    games.push_back(test::line("g4 d5"));
    const Repertoire usual = repertoire_from(games, Color::black);
    EXPECT_THAT(moves_after(usual, ""), ElementsAre("e4", "d4"));
    EXPECT_THAT(moves_after(usual, "e4"), ElementsAre("c6"));
}

TEST(Audit, finds_the_move_that_loses_and_says_why) {
    Audit audit(survey_of(import_of("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *").repertoire, 1000).own_moves,
                {Color::black});
    while (const auto question = audit.question()) {
        audit.hear(coach::opinion_in(test::answer_on_scholars_mate({.game = *question})));
    }
    EXPECT_EQ(audit.done(), 3);
    ASSERT_EQ(audit.unsound().size(), 1);
    EXPECT_THAT(audit.unsound()[0].appraisal.remark.text.english(), HasSubstr("f7"));
}

} // namespace
} // namespace champion::repertoire
