// The Games place. It takes the whole window: the collections, the list with its search, and a
// small board with the explorer under it.
#pragma once

#include "desktop/ui/games/empty_list.h"
#include "desktop/ui/games/explorer_view.h"
#include "desktop/ui/games/filter_bar.h"
#include "desktop/ui/games/game_list_view.h"
#include "desktop/ui/games/search_box.h"
#include "desktop/ui/games/shelf_list.h"
#include "desktop/ui/games/task_row.h"
#include "desktop/ui/shell/tutoring_place.h"
#include "desktop/ui/widgets/elided_label.h"

class QStackedWidget;

namespace champion::ui {

class InsightsPage;

class GamesPanel : public TutoringPlace {
    Q_OBJECT

public:
    /// It takes `board` for its own.
    GamesPanel(const CommandContext& context, const CommandBar& commands, BoardWidget* board);

    PlaceView view() const override;
    void refresh() override;
    BoardWidget* own_board() override { return board_; }
    QBoxLayout* room_for_notices() override { return notices_; }
    bool take_files(const std::vector<services::GameSource>& sources) override;
    bool can_step(input::Step step) const override {
        return host_.browser().route().can_step(step);
    }
    bool take_key(const QKeyEvent& key) override;
    void set_in_view(bool is_in_view) override;

    GameListView& list() const { return *list_; }

protected:
    bool eventFilter(QObject* box, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void send(const Input& input) override;
    void go_on() override;
    QWidget* make_sidebar(const CommandBar& commands);
    QWidget* make_middle();
    QWidget* make_preview(const CommandBar& commands);
    void connect_parts();
    void show_list_or_insights();
    void search_for(const QString& text);
    QString where_on_board() const;

    const CommandContext& context_;
    services::GamesHost& host_;
    BoardWidget* board_;
    ShelfList* shelves_;
    GameListView* list_;
    SearchBox* search_;
    FilterBar* filters_;
    EmptyList* empty_;
    QStackedWidget* results_;
    TaskRow* tasks_;
    const CommandBar& commands_;
    InsightsPage* insights_ = nullptr; // It is made when it is first shown.
    QBoxLayout* notices_ = nullptr;
    ElidedLabel* where_ = new ElidedLabel(Type::small);
    ExplorerView* explorer_;
    QWidget* sidebar_ = nullptr;
    QWidget* preview_ = nullptr;
    bool is_in_view_ = false;
};

} // namespace champion::ui
