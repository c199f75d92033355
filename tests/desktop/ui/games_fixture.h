// The window with its Games place at hand.
#pragma once

#include "desktop/ui/games/games_panel.h"
#include "window_fixture.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace champion::ui {

inline constexpr const char* club_games = R"(
[White "Zoë"] [Black "Müller"] [Date "2024.01.05"] 1. e4 c5 2. Nf3 d6 1-0
[White "Müller"] [Black "Zoë"] [Date "2024.02.05"] 1. e4 c6 2. d4 d5 1-0
[White "Abe <b>&"] [Black "Zoë"] [Date "2024.03.05"] 1. d4 d5 2. c4 0-1
[White "Müller"] [Black "Zoë"] [Date "2024.04.05"] 1. Nf3 c5 2. e4 Nc6 1/2-1/2
)";

class InGames : public InWindow {
protected:
    using Column = catalogue::Column;

    GameListView& list() const { return *window->findChild<GameListView*>(); }
    const games::Browser& browser() const { return services->games.browser(); }

    std::vector<std::string> column(Column column) const {
        std::vector<std::string> cells;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            cells.push_back(list()
                                .model()
                                ->index(row, static_cast<int>(column))
                                .data()
                                .toString()
                                .toStdString());
        }
        return cells;
    }

    testing::AssertionResult lists(Column which, const std::vector<std::string>& cells) {
        return test::eventually([&] { return !browser().is_searching() && column(which) == cells; })
                   ? testing::AssertionSuccess()
                   : testing::AssertionFailure() << testing::PrintToString(column(which));
    }

    MoveTally& tally() const {
        const auto all = window->findChildren<MoveTally*>();
        return **std::ranges::find_if(
            all, [](const QWidget* each) { return each->parentWidget()->isVisible(); });
    }

    /// Each move with its games, as "e4 2".
    testing::AssertionResult explores(const QStringList& wanted) {
        QStringList rows;
        const bool is_so = test::eventually([&] {
            rows.clear();
            for (int row = 0; row < tally().topLevelItemCount(); ++row) {
                rows << tally().topLevelItem(row)->text(0) + ' ' +
                            tally().topLevelItem(row)->text(1);
            }
            return rows == wanted;
        });
        return is_so ? testing::AssertionSuccess()
                     : testing::AssertionFailure() << rows.join(", ").toStdString();
    }

    static void click_row(QAbstractItemView& view, int row, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                          {20, view.visualRect(view.model()->index(row, 1)).center().y()});
    }

    /// From the menu that is open, and those that it leads to.
    static void pick(const QStringList& rows) {
        auto* top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(top, nullptr);
        const QMenu* menu = top;
        QAction* action = nullptr;
        for (const QString& row : rows) {
            const auto actions = menu->actions();
            const auto found = std::ranges::find(actions, row, &QAction::text);
            ASSERT_NE(found, actions.end()) << row.toStdString();
            action = *found;
            menu = action->menu();
        }
        top->close();
        action->trigger();
        QCoreApplication::processEvents();
    }

    void type(const QString& text) { QTest::keyClicks(front().focusWidget(), text); }

    void drop(const os::Path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path_text(file))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent let_go({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window->windowHandle(), &enter);
        QApplication::sendEvent(window->windowHandle(), &let_go);
    }

    void import(const std::string& games, const std::string& name = "club.pgn") {
        test::write_file(home / name, games);
        press("Ctrl+M");
        drop(home / name);
        ASSERT_TRUE(test::eventually([&] { return !services->library_jobs.is_busy(); }));
    }

    void import_as_zoe() {
        import(club_games);
        ASSERT_TRUE(card_says("4 games were added. That name is in 4 of the games."));
        click_button("This is me");
        // The collection shows the same results first, and the move from it drops any selection.
        ASSERT_TRUE(test::eventually(
            [&] { return browser().search().shelf.kind == games::Shelf::Kind::mine; }));
        ASSERT_TRUE(lists(Column::result, {"Drawn", "Won", "Lost", "Won"}));
    }
};

} // namespace champion::ui
