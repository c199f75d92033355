#include "book/printed_chapter.h"
#include "ui/learn/learn_panel.h"
#include "window_fixture.h"

#include <QPdfWriter>
#include <QTest>

namespace champion::ui {
namespace {

class Learning : public InWindow {
protected:
    using Kind = book::Address::Kind;

    const learn::Course& course() { return services->course().course(); }

    void click_link(const book::Address& address) {
        auto* view = window->findChild<ReadingView*>();
        QTextCursor link = view->find_link(address);
        ASSERT_FALSE(link.isNull());
        link.setPosition(link.selectionStart() + 1);
        view->scroll_to(view->scrolled() + view->cursorRect(link).top() - 40);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(link).center());
    }
};

TEST_P(Learning, an_exercise_is_answered_on_the_board_and_is_still_solved_next_time) {
    press("F6");
    click_link({Kind::lesson, "the-board"});
    click_link({Kind::exercise, {}, 0});
    drag("e2"_sq, "e4"_sq);
    EXPECT_TRUE(card_says("Solved."));
    launch();
    press("F6");
    EXPECT_EQ(course().progress().solved_in(*course().guide().lesson("the-board")), 1);
}

TEST_P(Learning, a_short_page_begins_at_the_top) {
    press("F6");
    window->resize(800, 1000);
    click_link({Kind::chapter, {}, 3});
    EXPECT_EQ(window->findChild<ReadingView*>()->scrolled(), 0);
}

TEST_P(Learning, the_game_waits_unharmed_while_the_lesson_on_its_opening_is_read) {
    play_a_friend();
    type_moves("e4 c5");
    press("F3");
    QTest::keyClicks(QApplication::focusWidget(), "najdorf");
    press("Return");
    ASSERT_EQ(course().lesson()->id, "sicilian");
    click_link({Kind::move, {}, 1, 3});
    press("Alt+Right");
    EXPECT_EQ(window->board().placement(), test::after("e4 c5 Nf3 d6").placement());
    EXPECT_FALSE(is_enabled("undo"));
    press("F5");
    type_moves("c3");
    EXPECT_TRUE(comes_to("e4 c5 c3"));
}

TEST_P(Learning, the_arbiter_links_to_the_lesson_and_its_position_can_be_played) {
    type_moves("e5");
    click_button("Lesson");
    ASSERT_EQ(course().lesson()->id, "the-pawn");
    const Position shown = course().position();
    click_button("Play this position");
    dialog().accept();
    EXPECT_EQ(window->places().name(), Places::Name::play);
    EXPECT_EQ(match().game().tree.start(), shown);
}

TEST_P(Learning, the_engine_refutes_a_wrong_answer) {
    window->places().open_lesson("blunder-check");
    click_link({Kind::exercise, {}, 0});
    type_moves("Rxc4");
    EXPECT_TRUE(card_says("Black answers 1... Re1#"));
}

IN_BOTH_VIEWS(Learning);

TEST(PrintedChapter, has_its_pages_and_diagrams) {
    const test::ScratchFolder folder;
    {
        QPdfWriter pdf(QString::fromStdString((folder / "chapter.pdf").string()));
        book::print_chapter(pdf, guide::the_guide(), 3);
    }
    const QByteArray file = QByteArray::fromStdString(test::contents_of(folder / "chapter.pdf"));
    EXPECT_GE(file.count("/Type /Page\n"), 4);
    EXPECT_GE(file.count("/Subtype /Image"), 20);
}

} // namespace
} // namespace champion::ui
