// Entering, annotating and saving a game in Analyse, as a club player would.

#include "../print/pdf.h"
#include "chess/game/glyphs.h"
#include "chess/pgn/reader.h"
#include "desktop/ui/analyse/analyse_panel.h"
#include "desktop/ui/analyse/details_dialog.h"
#include "support/library_games.h"
#include "window_fixture.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTest>
#include <QToolTip>

namespace champion::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

class Annotating : public InWindow {
protected:
    const analyse::AnalysisBoard& analysis() { return services->analyse().board(); }
    NotationView& notation() const { return *window->findChild<NotationView*>(); }
    std::string shown() const { return notation().accessibleDescription().toStdString(); }

    void type(const QString& text) { QTest::keyClicks(front().focusWidget(), text); }
    void enter(const QString& text) {
        type(text);
        press("Return");
    }

    template <typename Field = QLineEdit>
    Field& field(const QString& name) {
        const auto fields = front().findChildren<Field*>();
        return **std::ranges::find(fields, name, &QWidget::accessibleName);
    }

    void draw(Square from, Square to, Qt::KeyboardModifiers keys) {
        BoardWidget& board = window->board();
        ASSERT_TRUE(test::eventually([&] { return board.is_still(); }));
        const auto at = [&](Square square) {
            return board.mapTo(window.get(), board.centre_of(square).toPoint());
        };
        QTest::mousePress(window->windowHandle(), Qt::RightButton, keys, at(from));
        QTest::mouseMove(window->windowHandle(), at(to));
        QTest::mouseRelease(window->windowHandle(), Qt::RightButton, keys, at(to));
    }

    void from_the_menu(const QString& row) {
        press("Ctrl+Shift+A");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        const auto rows = menu->actions();
        QTest::mouseClick(
            menu, Qt::LeftButton, {},
            menu->actionGeometry(*std::ranges::find(rows, row, &QAction::iconText)).center());
        QCoreApplication::processEvents();
    }

    bool is_saved() {
        return test::eventually([&] { return !services->notes.has_unsaved_changes(); });
    }

    std::vector<std::string> past_games() {
        services->host.finish_saving();
        return test::library_games(services->profile.library());
    }

    const std::filesystem::path club = home / "club.pgn";
};

TEST_P(Annotating, a_game_is_entered_annotated_saved_among_others_changed_and_printed) {
    test::write_file(club, "[White \"Abe\"]\n\n1. c4 *\n\n[White \"Zed\"]\n\n1. d4 *\n");
    press("Ctrl+Shift+N");
    enter("1. e4 e5 2. Nf3 d6?! 3. d4 Bg4 (3... exd4) 4. dxe5 1-0");
    click_button("Details");
    dialog();
    enter("Morphy");
    press("Ctrl+Shift+T");
    field("Date").setText("2.11.1858");
    click_button("Apply");
    enter("!");
    draw("d1"_sq, "d8"_sq, Qt::ShiftModifier);
    draw("e5"_sq, "e5"_sq, Qt::ShiftModifier | Qt::ControlModifier);
    press("Ctrl+A");
    enter("Opens the file.");
    enter("");
    type("A second paragraph.");
    press("Escape");
    from_the_menu("Print a Diagram Here");
    from_the_menu("Comment Before the Move");
    type("Now");
    press("Escape");
    press("Left");
    press("Down");
    from_the_menu("Delete Variation");
    EXPECT_THAT(shown(), Not(HasSubstr("exd4")));
    press("Ctrl+Z");
    EXPECT_THAT(shown(), HasSubstr("3… exd4"));
    EXPECT_THAT(shown(), Not(HasSubstr("%")));

    press("Ctrl+S");
    pick_file(club);
    click_button("Add to File");
    ASSERT_TRUE(is_saved());
    launch({.file = club});
    ASSERT_TRUE(test::eventually([&] { return window->places().name() == Places::Name::games; }));
    type("Morphy");
    press("Return");
    ASSERT_TRUE(analyses("e4 e5 Nf3 d6 d4 Bg4 dxe5"));
    enter("Bxf3");
    press("Ctrl+S");
    ASSERT_TRUE(is_saved());

    const auto games = pgn::read_all(test::contents_of(club));
    ASSERT_EQ(games.size(), 3);
    const GameTree& tree = games[2].game.tree;
    EXPECT_EQ(games[2].game.tags.get("Date"), "1858.11.02");
    EXPECT_EQ(
        tree.notes(tree.parent(tree.end_of_line())),
        (Notes{"Now", "Opens the file.\n\nA second paragraph. [%csl Ye5] [%cal Rd1d8]", {1, 201}}));
    EXPECT_THAT(past_games(), testing::IsEmpty()) << "There is no second copy.";
    EXPECT_FALSE(std::filesystem::exists(services->profile.draft()));

    press("Ctrl+E");
    pick_file(home / "game.pdf");
    ASSERT_TRUE(card_says("game.pdf"));
    const std::string printed =
        test::text_of(QByteArray::fromStdString(test::contents_of(home / "game.pdf")));
    EXPECT_THAT(printed, testing::AllOf(HasSubstr("Morphy"), HasSubstr("A second paragraph."),
                                        HasSubstr("After 4.")));
}

TEST_P(Annotating, pointing_at_a_move_says_what_its_signs_mean) {
    press("Ctrl+Shift+N");
    enter("1. e4!?");
    auto& notation = *window->findChild<NotationView*>();
    const QPoint at = notation.words_in_view().at(0).area.center();
    QHelpEvent pointing(QEvent::ToolTip, at, notation.viewport()->mapToGlobal(at));
    QApplication::sendEvent(notation.viewport(), &pointing);
    EXPECT_EQ(QToolTip::text().toStdString(), "!?  " + glyph_numbered(5)->meaning.english());
}

TEST_P(Annotating, unsaved_notes_come_back_at_the_next_launch_and_still_go_to_their_place) {
    test::write_file(club, "1. e4 e5 1-0\n");
    launch({.file = club});
    ASSERT_TRUE(analyses("e4 e5"));
    enter("{Unsaved}");
    launch();
    click_button("Go to Analyse");
    EXPECT_THAT(shown(), HasSubstr("Unsaved"));
    press("Ctrl+S");
    ASSERT_TRUE(is_saved());
    EXPECT_EQ(pgn::read_all(test::contents_of(club)).size(), 1);
    EXPECT_THAT(test::contents_of(club), HasSubstr("{Unsaved}"));
}

TEST_P(Annotating, notes_that_make_way_go_to_the_library_and_are_then_changed_in_place) {
    press("F7");
    enter("e4 {First}");
    QGuiApplication::clipboard()->setText("7k/8/8/8/8/8/q7/4K3 b - - 0 1");
    press("Ctrl+V");
    ASSERT_TRUE(test::eventually([&] {
        return analysis().line().position().turn() == Color::black &&
               analysis().line().moves().empty();
    }));
    EXPECT_EQ(match().position(), Position());
    EXPECT_THAT(past_games(), testing::ElementsAre(HasSubstr("{First}")));

    press("Ctrl+M");
    ASSERT_TRUE(
        test::eventually([&] { return services->games.browser().current_row().has_value(); }));
    press("Return");
    ASSERT_TRUE(analyses("e4"));
    enter("e5");
    EXPECT_THAT(past_games(), testing::ElementsAre(HasSubstr("1... e5")));
}

TEST_P(Annotating, notes_on_the_game_in_play_stay_when_it_ends_and_never_pass_for_it) {
    play_a_friend();
    type_moves("e4 e5");
    press("F7");
    enter("Qh5");
    press("F5");
    services->host.send(play::event::Resign{Color::white});
    press("F7");
    press("Ctrl+C");
    const std::string copy = QGuiApplication::clipboard()->text().toStdString();
    EXPECT_THAT(copy, HasSubstr("(1... e5 2. Qh5) 0-1"));
    EXPECT_THAT(copy, Not(HasSubstr("ChampionId")));
}

TEST_P(Annotating, notes_on_the_game_just_played_go_into_that_game_and_are_there_next_time) {
    play_a_friend();
    type_moves("f3 e5 g4 Qh4");
    press("F7");
    enter("{Ouch}");
    launch();
    click_button("Review");
    EXPECT_THAT(shown(), HasSubstr("Ouch"));
    enter("!");
    EXPECT_TRUE(test::eventually([&] {
        return testing::Matches(testing::ElementsAre(HasSubstr("Qh4# $1")))(past_games());
    }));
    EXPECT_THAT(past_games(), testing::ElementsAre(HasSubstr("Ouch")));
}

TEST_P(Annotating, notes_on_a_finished_game_outlast_its_being_played_differently) {
    play_a_friend();
    type_moves("f3 e5 g4 Qh4");
    press("F7");
    enter("{Ouch}");
    press("F5");
    press("Ctrl+Z");
    type_moves("d5");
    launch({.fen = "7k/8/8/8/8/8/q7/4K3 b - - 0 1"});
    EXPECT_THAT(past_games(),
                testing::UnorderedElementsAre(HasSubstr("Ouch"), HasSubstr("2... d5")));
}

TEST_P(Annotating, a_game_that_play_has_saved_goes_back_to_its_place_and_undone_changes_are_none) {
    play_a_friend();
    type_moves("e4 e5");
    press("Ctrl+S");
    pick_file(club);
    ASSERT_TRUE(card_says("club.pgn"));
    press("F7");
    enter("?");
    EXPECT_TRUE(services->notes.has_unsaved_changes());
    press("Ctrl+Z");
    EXPECT_FALSE(services->notes.has_unsaved_changes());
    enter("!");
    press("Ctrl+S");
    choose("enter-game");
    ASSERT_TRUE(analyses(""));
    EXPECT_EQ(pgn::read_all(test::contents_of(club)).size(), 1);
    EXPECT_THAT(test::contents_of(club), HasSubstr("e5 $1"));
    EXPECT_THAT(past_games(), testing::IsEmpty());
}

TEST_P(Annotating, a_position_is_set_up_without_leaving_analyse) {
    press("F7");
    enter("e4");
    press("Ctrl+U");
    press("Escape");
    EXPECT_TRUE(analyses("e4"));
    press("Ctrl+U");
    drag("b8"_sq, "b4"_sq);
    for (QPushButton* button : window->places().current().findChildren<QPushButton*>()) {
        if (button->text() == "Analyse") {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    EXPECT_EQ(analysis().notebook().tree().start().at("b4"_sq), Piece(Color::black, Role::knight));
    EXPECT_EQ(window->places().name(), Places::Name::analyse);
}

TEST_P(Annotating, the_keys_and_the_wheel_move_about_and_no_button_moves) {
    test::write_file(club,
                     "[White \"Ann\"]\n1. e4 e5 (1... c5) 2. Nf3 *\n\n[White \"Bea\"]\n1. d4 *\n");
    launch({.file = club});
    ASSERT_TRUE(test::eventually([&] { return window->places().name() == Places::Name::games; }));
    press("Return");
    ASSERT_TRUE(analyses("e4 e5 Nf3"));
    const auto* next = window->places().current().findChild<QWidget*>("next-button");
    const QPoint place = next->mapTo(window.get(), QPoint());
    press("Left");
    press("Down");
    EXPECT_TRUE(analyses("e4 c5"));
    const QPointF middle = window->board().rect().center();
    QWheelEvent turn(middle, window->board().mapToGlobal(middle), {}, {0, 120}, {}, {},
                     Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window->board(), &turn);
    EXPECT_TRUE(analyses("e4"));
    press("X");
    EXPECT_EQ(analysis().seen_by(), Color::black);
    enter("d5 exd5");
    EXPECT_TRUE(analyses("e4 d5 exd5")) << "The x of a capture flips nothing.";
    enter("Kd5");
    press("Escape");
    click_button("Summary");
    EXPECT_EQ(next->mapTo(window.get(), QPoint()), place);
    press("Ctrl+PgDown");
    ASSERT_TRUE(analyses(""));
    press("End");
    EXPECT_TRUE(analyses("d4"));
}

TEST_P(Annotating, an_engines_line_is_previewed_and_added_with_the_mouse) {
    press("F7");
    press("Ctrl+I");
    auto* lines = window->findChild<LinesView*>();
    ASSERT_TRUE(test::eventually([&] { return !lines->area_of(0, 1).isEmpty(); }));
    const QPoint at = lines->viewport()->mapTo(window.get(), lines->area_of(0, 1).center());
    QTest::mouseMove(window->windowHandle(), at);
    EXPECT_NE(window->board().placement(), Position().placement());
    EXPECT_EQ(analysis().notebook().tree().size(), 1);
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, at);
    EXPECT_EQ(analysis().line().moves().size(), 2);
}

TEST_P(Annotating, pasting_nothing_into_a_comment_changes_nothing) {
    press("Ctrl+Shift+N");
    enter("1. e4");
    press("Ctrl+A");
    type("Best");
    QApplication::clipboard()->clear();
    QApplication::clipboard()->clear(QClipboard::Selection);
    press("Ctrl+V");
    QTest::mouseClick(field<QPlainTextEdit>("Comment").viewport(), Qt::MiddleButton);
    QApplication::clipboard()->setText(" by test.");
    press("Ctrl+V");
    press("Escape");
    EXPECT_THAT(shown(), HasSubstr("Best by test."));
}

TEST(Dates, are_taken_as_people_write_them) {
    for (const char* typed : {"2026-03-12", "2026.3.12", "12.3.2026", " 12 March 2026"}) {
        EXPECT_EQ(pgn_date(typed), "2026.03.12") << typed;
    }
    EXPECT_EQ(pgn_date("1858"), R"(1858.??.??)");
    EXPECT_EQ(pgn_date("2026-02-30"), std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(, Annotating, testing::Values(profile::View::flat));

} // namespace
} // namespace champion::ui
