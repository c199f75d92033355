// The window. It lays out the board and the panels, and shows them the state of things.
#pragma once

#include "ui/board/promotion_chooser.h"
#include "ui/commands/command_bar.h"
#include "ui/commands/desk.h"
#include "ui/narrator.h"
#include "ui/panel/play_panel.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace champion::ui {

class EditorPanel;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(platform::Services& services);
    ~MainWindow() override;

    BoardWidget& board() { return *board_; }
    GameFiles& files() { return files_; }
    CommandBar& commands() { return *commands_; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connect_parts();
    void apply_settings();
    void refresh();
    void fit_screen();
    void take_gesture(board::Gesture gesture);
    void take_offer(play::Offer offer);
    void play_sound(sounds::Sound sound);
    void start_setting_up();
    void stop_setting_up();
    bool is_setting_up() const { return side_->currentWidget() != play_panel_; }

    platform::Services& services_;
    BoardWidget* board_ = new BoardWidget;
    PromotionChooser* promotion_ = new PromotionChooser(*board_);
    Narrator* narrator_ = new Narrator(services_, this);
    QStackedWidget* side_ = new QStackedWidget;
    GameFiles files_;
    Desk desk_;
    CommandBar* commands_;
    PlayPanel* play_panel_;
    EditorPanel* editor_panel_ = nullptr; // Made when it is first needed.
    QTimer resize_pause_;
};

} // namespace champion::ui
