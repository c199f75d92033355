#include "../print/pdf.h"
#include "storage/profile/practice_file.h"
#include "teaching/puzzles/puzzle_file.h"
#include "window_fixture.h"

#include <QComboBox>
#include <QTest>

namespace champion::ui {
namespace {

using testing::HasSubstr;

class Reviewing : public InWindow {
protected:
    const analyse::AnalysisBoard& analysis() { return services->analyse().board(); }
    const train::Trainer& trainer() { return services->train().trainer(); }

    void lose_and_review() {
        launch({.fen = "6k1/5ppp/8/r7/8/8/5PPP/4R1K1 b - - 0 1", .level = 8});
        type_moves("Ra2");
        ASSERT_TRUE(test::eventually([this] { return match().is_over(); }));
        click_button("See what went wrong");
        ASSERT_TRUE(test::eventually([this] { return analysis().review().is_finished(); }));
    }
};

TEST_P(Reviewing, a_lost_game_leads_to_its_mistake_and_then_to_its_lesson) {
    lose_and_review();
    click_button("Next mistake");
    EXPECT_TRUE(card_says("can give checkmate on e8"));
    click_button("Try again");
    drag("g7"_sq, "g6"_sq);
    EXPECT_TRUE(test::eventually([this] { return analysis().card().tone == Card::Tone::advice; }));
    click_button("Back to the game");
    click_button("Lesson");
    EXPECT_EQ(services->course().course().lesson()->id,
              coach::lesson_on(coach::Motif::back_rank_mate));
    launch();
    EXPECT_EQ(trainer().practice().games.size(), 1);
}

TEST_P(Reviewing, it_saves_and_prints_with_the_coachs_words) {
    lose_and_review();
    choose("export-review");
    pick_file(home / "review.pgn");
    ASSERT_TRUE(card_says("review.pgn"));
    EXPECT_THAT(test::contents_of(home / "review.pgn"), HasSubstr("Ra2 $4"));
    press("Ctrl+P");
    dialog();
    click_button("Save as PDF…");
    pick_file(home / "review.pdf");
    ASSERT_TRUE(card_says("review.pdf"));
    const QByteArray pdf = QByteArray::fromStdString(test::contents_of(home / "review.pdf"));
    EXPECT_THAT(test::text_of(pdf), HasSubstr("can give checkmate on e8"));
    EXPECT_TRUE(pdf.contains("/Subtype /Image"));
}

TEST_P(Reviewing, free_analysis_has_lines_and_leaves_the_game_alone) {
    press("F7");
    press("Ctrl+I");
    type_moves("e4 e5");
    EXPECT_TRUE(test::eventually([this] { return analysis().lines().found().size() == 3; }));
    press("F5");
    EXPECT_EQ(match().position(), Position());
}

TEST_P(Reviewing, an_imported_puzzle_is_served_by_its_theme) {
    schedule::Practice practice; // The user has met all of ours, so the imported one is next.
    for (const puzzles::Puzzle& puzzle : puzzles::own_puzzles()) {
        practice.puzzles_seen.insert(puzzle.id);
    }
    ASSERT_TRUE(
        profile::write_practice(services->profile.practice(), practice, [](const Message&) {}));
    test::write_file(home / "more.csv",
                     "x,r3k3/7p/8/3N4/8/8/P7/4K3 b - -,h7h6 d5c7,900,,,,zugzwang");
    choose("import-puzzles");
    pick_file(home / "more.csv");
    ASSERT_TRUE(test::eventually([this] {
        return std::filesystem::exists(folders.data / "puzzles") &&
               !services->train().import_progress();
    }));
    QTest::keyClick(window->findChild<QComboBox*>("themes"), Qt::Key_End);
    ASSERT_TRUE(test::eventually([this] {
        return trainer().line().start().at("h7"_sq) &&
               trainer().line().position().occupied().count() == 6;
    }));
    drag("d5"_sq, "c7"_sq);
    EXPECT_TRUE(card_says("Solved."));
}

TEST_P(Reviewing, the_coach_warns_during_a_game_and_offers_the_move_back) {
    play_a_friend();
    choose("coach-warnings");
    type_moves("e4 e5 Qh5 Nc6 Bc4 Nf6");
    ASSERT_TRUE(card_says("ignores the threat of mate"));
    click_button("Take back");
    EXPECT_EQ(match().position(), test::after("e4 e5 Qh5 Nc6 Bc4"));
}

IN_BOTH_VIEWS(Reviewing);

} // namespace
} // namespace champion::ui
