#include "../print/pdf.h"
#include "desktop/pages/html.h"
#include "desktop/pages/printed_chapter.h"
#include "desktop/print/printout.h"
#include "desktop/ui/files/page_preview.h"
#include "desktop/ui/learn/learn_panel.h"
#include "window_fixture.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#include <QPdfWriter>
#include <QTest>

namespace champion::ui {
namespace {

class Learning : public InWindow {
protected:
    using Kind = pages::Address::Kind;

    const learn::Course& course() { return services->course().course(); }

    void click_link(const pages::Address& address) {
        auto* view = window->findChild<ReadingView*>();
        QTextCursor link = view->find_link(address);
        ASSERT_FALSE(link.isNull());
        link.setPosition(link.selectionStart() + 1);
        view->scroll_to(view->scrolled() + view->cursorRect(link).top() - 40);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(link).center());
    }
};

TEST_P(Learning, an_exercise_is_answered_on_the_board_and_is_still_solved_next_time) {
    press("Shift+F6");
    click_link({Kind::lesson, "the-board"});
    click_link({Kind::exercise, {}, 0});
    drag("e2"_sq, "e4"_sq);
    EXPECT_TRUE(card_says("Solved."));
    launch();
    press("Shift+F6");
    EXPECT_EQ(course().progress().solved_in(*course().guide().lesson("the-board")), 1);
}

TEST_P(Learning, a_short_page_begins_at_the_top) {
    press("Shift+F6");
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

TEST_P(Learning, a_chapter_is_saved_as_a_pdf_under_its_own_name) {
    press("Shift+F6");
    click_link({Kind::lesson, "the-board"});
    press("Ctrl+P");
    auto& preview = *dialog().findChild<PagePreview*>();
    ASSERT_TRUE(test::eventually([&] { return preview.page_count() >= 4; }));
    EXPECT_EQ(preview.current_page(), 1);
    QTest::keyClick(&preview, Qt::Key_PageDown);
    QTest::keyClick(&preview, Qt::Key_PageDown);
    EXPECT_GT(preview.current_page(), 1);
    click_button("Save as PDF…");
    EXPECT_TRUE(dialog<QFileDialog>().selectedFiles().at(0).endsWith("/The laws of the game.pdf"));
    pick_file(home / "laws.pdf");
    ASSERT_TRUE(card_says("laws.pdf"));
    const QByteArray pdf = QByteArray::fromStdString(test::contents_of(home / "laws.pdf"));
    EXPECT_GE(pdf.count("/Type /Page\n"), 4);
    EXPECT_GE(pdf.count("/Subtype /Image"), 20);
}

IN_BOTH_VIEWS(Learning);

print::Printout third_chapter() {
    return {"A chapter", [](const print::PageWriter& writer) {
                pages::print_chapter(writer, lessons::the_guide(), 3);
            }};
}

TEST(PrintedChapter, is_previewed_page_for_page_with_ink_only_inside_the_margins) {
    const QPageLayout layout(print::local_paper(), QPageLayout::Portrait, {10, 10, 10, 10});
    const std::vector<QPicture> pages = print::preview_of(third_chapter(), layout);
    EXPECT_EQ(std::ssize(pages), print::pdf_of(third_chapter()).count("/Type /Page\n"));
    for (const QPicture& page : pages) {
        QImage blank(layout.fullRectPoints().size(), QImage::Format_RGB32);
        blank.fill(Qt::white);
        QImage image = blank;
        QPainter painter(&image);
        painter.drawPicture(0, 0, page);
        EXPECT_NE(image, blank);
        painter.fillRect(image.rect().adjusted(50, 50, -50, -30), Qt::white);
        EXPECT_EQ(image, blank);
    }
}

TEST(PrintedChapter, has_only_the_pages_that_were_asked_for) {
    QByteArray pdf;
    QBuffer file(&pdf);
    file.open(QIODevice::WriteOnly);
    QPdfWriter device(&file);
    device.setPageRanges(QPageRanges::fromString("2,4"));
    print::print_to(device, third_chapter());
    EXPECT_EQ(pdf.count("/Type /Page\n"), 2);
    EXPECT_THAT(test::text_of(pdf), testing::EndsWith(" 4"));
}

TEST(Diagram, is_not_kept_once_its_page_has_been_left) {
    int drawn = 0;
    pages::Document document([&](const pages::Address&) {
        ++drawn;
        return board::Scene();
    });
    const pages::Address address{pages::Address::Kind::move, "the-board"};
    for (int visit = 1; visit <= 2; ++visit) {
        document.typeset(pages::diagram(address, 64), {}, {.pixels = 64});
        document.resource(QTextDocument::ImageResource, QUrl(address.link()));
        EXPECT_EQ(drawn, visit);
        document.typeset("Another page", {}, {.pixels = 64});
    }
}

TEST(Diagram, does_not_depend_on_the_one_that_was_drawn_before) {
    const board::Scene from_black{.resting = test::after("e4 c5").placement(),
                                  .viewpoint = {.turn = 180}};
    const board::Scene marked{.resting = test::after("d4").placement(),
                              .marks = {.arrows = {{"g8"_sq, "f6"_sq}}}};
    const board::Scene plain{.resting = Position().placement()};
    const pages::DiagramStyle style{.pixels = 152, .has_coordinates = true};
    pages::DiagramArtist busy;
    busy.set_style(style);
    for (const board::Scene& scene : {from_black, marked, plain}) {
        pages::DiagramArtist fresh;
        fresh.set_style(style);
        EXPECT_EQ(busy.draw(scene), fresh.draw(scene));
    }
}

} // namespace
} // namespace champion::ui
