#include "window_fixture.h"

#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include <QAbstractButton>
#include <QAccessible>
#include <set>

namespace champion::ui {
namespace {

/// Listens as a screen reader does.
class WithoutSight : public InWindow {
protected:
    void SetUp() override {
        InWindow::SetUp();
        heard.clear();
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Alert || event->type() == QAccessible::Focus) {
                heard.push_back(
                    event->accessibleInterface()->text(QAccessible::Name).toStdString());
            }
        });
    }
    void TearDown() override { QAccessible::installUpdateHandler(nullptr); }

    QAccessibleInterface& cell(Square square) {
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&window->board());
        return *board->tableInterface()->cellAt(7 - square.row(), square.column());
    }

    static void expect_named_and_in_tab_order(QWidget& top) {
        for (QWidget* control : top.findChildren<QWidget*>()) {
            const bool is_control =
                control->inherits("QAbstractButton") || control->inherits("QLineEdit") ||
                control->inherits("QSlider") || control->inherits("QComboBox") ||
                control->inherits("QAbstractSpinBox");
            if (is_control && control->isVisible() && control->focusProxy() == nullptr) {
                const QAccessibleInterface& seen = *QAccessible::queryAccessibleInterface(control);
                const auto* button = qobject_cast<QAbstractButton*>(control);
                const bool is_reached_by_arrows = button != nullptr && button->group() != nullptr;
                EXPECT_FALSE(seen.text(QAccessible::Name).isEmpty())
                    << control->metaObject()->className();
                EXPECT_TRUE((control->focusPolicy() & Qt::TabFocus) != 0 || is_reached_by_arrows)
                    << seen.text(QAccessible::Name).toStdString();
            }
        }
    }

    /// News that comes together is announced as one.
    static bool is_told(std::string_view words) {
        return test::eventually([&] {
            return std::ranges::any_of(heard, [&](const std::string& each) {
                return each.find(words) != std::string::npos;
            });
        });
    }

    /// The visible controls that so many presses of the key never reach.
    std::vector<std::string> missed_by(const char* key) {
        std::set<QWidget*> reached;
        for (int presses = 0; presses < 120; ++presses) {
            press(key);
            reached.insert(window->focusWidget());
        }
        std::vector<std::string> missed;
        for (QWidget* each : window->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(each);
            const bool is_one_of_a_choice = // The arrow keys go among those.
                button != nullptr && (button->autoExclusive() || button->group() != nullptr);
            if (each->isVisible() && each->isEnabled() &&
                (each->focusPolicy() & Qt::TabFocus) != 0 && each->focusProxy() == nullptr &&
                !is_one_of_a_choice && !reached.contains(each)) {
                missed.push_back(each->metaObject()->className() +
                                 each->accessibleName().toStdString());
            }
        }
        return missed;
    }

    static inline std::vector<std::string> heard;
};
IN_BOTH_VIEWS(WithoutSight);

TEST_P(WithoutSight, moves_are_played_by_keyboard_and_read_back) {
    play_a_friend();
    for (const char* key : {"Up", "Space", "Up", "Up", "Space"}) {
        press(key);
    }
    EXPECT_TRUE(is_told("e2, white pawn, picked up"));
    EXPECT_TRUE(is_told("White: pawn from e2 to e4."));
    for (const auto& [move, words] : {std::pair("f5", "Black: pawn from f7 to f5."),
                                      {"exf5", "White: pawn from e4 takes pawn on f5."},
                                      {"Kf7", "Black: king from e8 to f7."},
                                      {"Qh5", "White: queen from d1 to h5. Check."}}) {
        type_moves(move);
        ASSERT_TRUE(is_told(words));
        EXPECT_THAT(heard, testing::Contains(words));
    }
    type_moves("a6");
    EXPECT_THAT(heard, testing::IsSupersetOf({"e2, white pawn", "e4, empty"}));
    EXPECT_TRUE(is_told("Arbiter: Your king is in check from the queen"));
    EXPECT_EQ(cell("h5"_sq).text(QAccessible::Name), "h5, white queen");
    EXPECT_EQ(cell("d1"_sq).text(QAccessible::Name), "d1, empty");
    EXPECT_EQ(cell("f7"_sq).text(QAccessible::Description), "in check");
}

TEST_P(WithoutSight, a_refusal_is_spoken_each_time) {
    for (int times = 0; times < 2; ++times) {
        heard.clear();
        type_moves("Ke2");
        EXPECT_TRUE(is_told("Arbiter: "));
    }
}

TEST_P(WithoutSight, the_position_and_the_times_are_read_out_on_request) {
    launch({.fen = "6k1/8/8/8/8/8/5PP1/R5K1 w - - 0 1"});
    for (int times = 0; times < 2; ++times) {
        heard.clear();
        press("Ctrl+Shift+B");
        EXPECT_TRUE(is_told("The position: White: king on g1, rook on a1 and pawns on f2 and g2. "
                            "Black: king on g8. It is White's move. Time taken: White 0:00, "
                            "Black 0:00."));
    }
}

TEST_P(WithoutSight, a_screen_reader_can_move_by_pressing_cells_and_knows_where_they_are) {
    play_a_friend();
    cell("g1"_sq).actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    EXPECT_EQ(cell("f3"_sq).text(QAccessible::Description), "legal move");
    cell("f3"_sq).actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    EXPECT_TRUE(comes_to("Nf3"));
    BoardWidget& board = window->board();
    EXPECT_TRUE(
        cell("a8"_sq).rect().contains(board.mapToGlobal(board.centre_of("a8"_sq).toPoint())));
    EXPECT_EQ(cell("a8"_sq).parent()->role(), QAccessible::Table);
}

TEST_P(WithoutSight, each_place_says_its_name_and_tab_goes_all_round_it_both_ways) {
    play_a_friend();
    type_moves("e4 c5");
    for (const char* place : {"learn", "train", "analyse", "games", "play"}) {
        SCOPED_TRACE(place);
        heard.clear();
        choose(place);
        EXPECT_TRUE(is_told(window->commands().action(place).iconText().toStdString()));
        EXPECT_TRUE(test::eventually([this] { return missed_by("Tab").empty(); }))
            << testing::PrintToString(missed_by("Tab"));
        EXPECT_TRUE(test::eventually([this] { return missed_by("Shift+Tab").empty(); }))
            << testing::PrintToString(missed_by("Shift+Tab"));
    }
}

TEST_P(WithoutSight, a_steps_stars_a_puzzles_task_and_a_notice_are_spoken) {
    window->places().open_path(learn::event::TakeUp{"rook"});
    EXPECT_TRUE(is_told("Stars: "));
    window->places().open_training(train::Page::puzzles);
    EXPECT_TRUE(is_told("Find the best move for "));
    services->notices.warn(Message::verbatim("Disk"), Message::verbatim("It is full."));
    EXPECT_TRUE(is_told("Disk: It is full."));
}

TEST_P(WithoutSight, every_control_has_a_name_and_can_be_reached_by_keyboard) {
    expect_named_and_in_tab_order(*window);
    for (const char* command : {"new", "opponent", "graphics", "pace", "shortcuts", "about"}) {
        SCOPED_TRACE(command);
        choose(command);
        expect_named_and_in_tab_order(dialog());
        dialog().reject();
    }
    choose("set-up");
    expect_named_and_in_tab_order(*window);
}

} // namespace
} // namespace champion::ui
