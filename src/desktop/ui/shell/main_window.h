// The window. It lays out the board and the panels, and shows them the state of things.
#pragma once

#include "desktop/ui/board/promotion_chooser.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/narrator.h"
#include "desktop/ui/shell/notice_view.h"
#include "desktop/ui/shell/places.h"

#include <QMainWindow>

namespace champion::ui {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(services::Services& services);
    ~MainWindow() override;

    BoardWidget& board() { return *board_; }
    GameOpener& opener() { return opener_; }
    Places& places() { return *places_; }
    CommandBar& commands() { return *commands_; }

    /// Without a question, as when the system is shutting down. The game is still saved.
    void close_at_once();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Closing : std::uint8_t { no, once_saved, now };

    void lay_out();
    void connect_parts();
    void add_board(BoardWidget* board);
    void place_notices();
    void apply_settings();
    void refresh();
    void fit_screen();
    void play_sound(Sound sound);
    Place& place() const { return places_->current(); }

    services::Services& services_;
    BoardWidget* board_ = new BoardWidget;
    std::map<BoardWidget*, PromotionChooser*> boards_; // That one, and any that a place has.
    Photographer photographer_;
    Narrator* narrator_ = new Narrator(services_.settings, services_.speech, this);
    Places* places_ = new Places;
    NoticeView* notices_ = new NoticeView(services_.notices);
    QBoxLayout* notice_frame_ = nullptr;
    FileChooser chooser_{services_.settings, *this};
    Documents documents_;
    GameSaver saver_{services_.notices, services_.folders.state / "saving.lock", chooser_, *this};
    GameOpener opener_{services_.host,
                       services_.games,
                       services_.settings,
                       services_.notices,
                       documents_.play,
                       chooser_,
                       *this};
    CommandContext context_;
    CommandBar* commands_;
    QTimer resize_pause_;
    Closing closing_ = Closing::no;
};

} // namespace champion::ui
