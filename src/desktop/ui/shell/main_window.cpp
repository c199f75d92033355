#include "desktop/ui/shell/main_window.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/board/accessible_board.h"
#include "desktop/ui/board/board_keys.h"
#include "desktop/ui/board/looks.h"
#include "desktop/ui/commands/command_table.h"
#include "desktop/ui/shell/quitting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>

namespace champion::ui {

MainWindow::MainWindow(services::Services& services)
    : services_(services),
      context_{services, *this, *board_, chooser_, opener_, saver_, documents_, *places_},
      commands_(new CommandBar(command_table(context_), *this)) {
    board_->setFocusPolicy(Qt::ClickFocus);
    places_->open(context_, *commands_);
    commands_->put_in_corner({"play", "learn", "train", "analyse"});
    setMenuBar(commands_);
    lay_out();
    setMinimumSize(720, 560);
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/champion-chess.svg"));

    const profile::Settings& settings = services.settings.get();
    resize(
        QSize(settings.window_width, settings.window_height).boundedTo(screen()->availableSize()));
    // Wayland does not say how much of the screen its panels and our frame will take.
    const bool may_not_fit = QApplication::platformName().startsWith("wayland") &&
                             height() + 80 > screen()->size().height();
    setWindowState(settings.maximised || may_not_fit ? Qt::WindowMaximized : Qt::WindowNoState);
    board_->setFocus();
    board_->views().use_posters(services.posters);
    connect_parts();
    apply_settings();
}

/// Open dialogs refer to the members, so they must go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::close_at_once() {
    closing_ = Closing::now;
    close();
}

void MainWindow::lay_out() {
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* framed = new QHBoxLayout; // It takes no room while there is no notice.
    framed->addWidget(notices_);
    column->addLayout(framed);
    column->addWidget(places_, 1);
    const auto frame = [this, framed] {
        const int margin = services_.notices.current() != nullptr ? panel_margin : 0;
        framed->setContentsMargins(margin, margin, margin, 0);
    };
    connect(&services_.notices, &services::Notices::changed, framed, frame);
    frame();
    notices_->refresh();

    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(board_, 1);
    row->addWidget(side);
}

void MainWindow::connect_parts() {
    const auto cancel = [this] { place().cancel(); };
    connect(places_, &Places::changed, this, &MainWindow::refresh);
    connect(places_, &Places::sounded, this, &MainWindow::play_sound);
    connect(&services_.settings, &services::SettingsStore::changed, this,
            &MainWindow::apply_settings);
    connect(&services_.pictures, &services::PictureStore::arrived, this,
            &MainWindow::apply_settings);
    connect(&services_.pictures, &services::PictureStore::failed, this, [this](const Message& why) {
        services_.notices.tell(notice(phrase("Window", "No background"), why, Card::Tone::warning));
    });
    connect(board_, &BoardWidget::cursor_moved, this,
            [this](Square square) { narrator_->speak(spoken_name(*board_, square)); });
    connect(&services_.roster, &services::EngineRoster::greeted, this, &MainWindow::refresh);
    connect(&opener_, &GameOpener::taken_up, this, &MainWindow::refresh);
    connect(&saver_, &GameSaver::file_changed, this, &MainWindow::refresh);
    connect(board_, &BoardWidget::gestured, this,
            [this](board::Gesture gesture) { place().take_gesture(gesture); });
    connect(board_, &BoardWidget::touched, this,
            [this](Square square, bool is_adjusting) { place().take_touch(square, is_adjusting); });
    connect(board_, &BoardWidget::drew, this,
            [this](const Arrow& stroke) { place().take_drawing(stroke); });
    connect(board_, &BoardWidget::stepped, this, [this](input::Step step) { place().step(step); });
    connect(board_, &BoardWidget::cancelled, this, cancel);
    connect(
        board_, &BoardWidget::painted, this,
        [this] { QTimer::singleShot(100ms, this, &MainWindow::fit_screen); },
        Qt::SingleShotConnection);
    connect(&commands_->action("keyboard"), &QAction::triggered, this, [this] {
        if (MoveBox* box = place().move_box()) {
            box->clear();
        }
    });
    connect(board_, &BoardWidget::viewpoint_changed, commands_, &CommandBar::refresh);
    connect(promotion_, &PromotionChooser::chosen, this,
            [this](Role role) { place().take_promotion(role); });
    connect(promotion_, &PromotionChooser::dismissed, this, cancel);

    resize_pause_.setSingleShot(true);
    connect(&resize_pause_, &QTimer::timeout, this, [this] {
        services_.settings.change([this](profile::Settings& settings) {
            settings.maximised = isMaximized();
            if (!isMaximized() && !isFullScreen()) {
                settings.window_width = width();
                settings.window_height = height();
            }
        });
    });
}

void MainWindow::apply_settings() {
    const profile::Settings& settings = services_.settings.get();
    use_appearance(settings.appearance);
    board_->set_look(look_in_force(services_.settings.get(), services_.pictures));
    board_->set_view(settings.view);
    board_->set_pace(settings.pace);
    board_->show_coordinates(settings.coordinates);
    services_.host.send(services_.preferences());
}

void MainWindow::refresh() {
    const profile::Settings& settings = services_.settings.get();
    const PlaceView view = place().view();
    board_->put_white_at(profile::white_edge(settings, view.seen_by));
    board_->show_state(view.board_state);
    promotion_->offer(view.promotion, view.line.value_or(Line()).position().turn());
    place().refresh();
    commands_->refresh();
    if (view.line) {
        narrator_->follow(*view.line, view.card.value_or(Card()));
    }
    const Document* document = place().document();
    const QString file = document != nullptr && document->origin
                             ? path_text(document->origin->file.filename())
                             : QString();
    setWindowTitle(file.isEmpty() ? tr("Champion Chess") : tr("%1 — Champion Chess").arg(file));
}

void MainWindow::play_sound(Sound sound) {
    if (services_.settings.get().sound) {
        const Duration pause = sound == Sound::game_end ? 350ms : 0ms;
        QTimer::singleShot(board_->time_until_landing() * 4 / 5 + pause, this,
                           [this, sound] { services_.sound_player.play(sound); });
    }
}

/// Only once it is on the screen is it known how much the window manager's frame takes.
void MainWindow::fit_screen() {
    if (windowState() == Qt::WindowNoState) {
        resize(size().boundedTo(screen()->availableSize() - (frameSize() - size())));
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowUnblocked && isVisible()) {
        // With no window manager, nobody else gives the keyboard back after a dialog.
        QTimer::singleShot(0, this, [this] {
            if (QApplication::activeModalWidget() == nullptr) {
                activateWindow();
            }
        });
    }
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    places_->updateGeometry();
    resize_pause_.start(500ms);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (closing_ != Closing::now) {
        event->ignore();
        const auto stay = [this] {
            closing_ = Closing::no;
            place().set_in_view(true);
        };
        if (std::exchange(closing_, Closing::once_saved) == Closing::no) {
            prepare_to_quit(context_, [this] { close_at_once(); }, stay);
        }
        return;
    }
    if (resize_pause_.isActive()) {
        QMetaObject::invokeMethod(&resize_pause_, "timeout");
    }
    services_.host.send(input::Pause{});
    board_->views().keep_poster();
}

/// A key that nothing else wanted is for the board, wherever the focus is.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    MoveBox* box = place().move_box();
    if (place().take_key(*event)) {
        return;
    }
    if (commands_->explain_disabled_shortcut(event->keyCombination()) ||
        use_board_key(*board_, *event) || box == nullptr ||
        qobject_cast<QLineEdit*>(focusWidget()) != nullptr) {
        return;
    }
    if (!event->text().isEmpty() && event->text().front().isLetterOrNumber()) {
        box->setFocus();
        box->insert(event->text());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (place().obstacle_to_leaving().isEmpty() &&
        (event->mimeData()->hasUrls() || event->mimeData()->hasText())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    opener_.open_data(event->mimeData());
}

} // namespace champion::ui
