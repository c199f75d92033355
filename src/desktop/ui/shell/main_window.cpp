#include "desktop/ui/shell/main_window.h"

#include "desktop/services/system_traits.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/board/accessible_board.h"
#include "desktop/ui/board/board_keys.h"
#include "desktop/ui/board/looks.h"
#include "desktop/ui/commands/command_table.h"
#include "desktop/ui/shell/profiles.h"
#include "desktop/ui/shell/quitting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>

namespace champion::ui {

MainWindow::MainWindow(services::Services& services)
    : services_(services),
      context_{services, *this,  *board_,    photographer_, chooser_,
               opener_,  saver_, documents_, *places_},
      commands_(new CommandBar(command_table(context_), *this)) {
    board_->setFocusPolicy(Qt::ClickFocus);
    places_->open(context_, *commands_);
    commands_->put_in_corner({"play", "learn", "train", "analyse", "games"},
                             profile_button(services.profiles, commands_->menu(Menu::profile)));
    setMenuBar(commands_);
    lay_out();
    setMinimumSize(720, 480);
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/champion-chess.svg"));

    const profile::Settings& settings = services.settings.get();
    resize(
        QSize(settings.window_width, settings.window_height).boundedTo(screen()->availableSize()));
    const bool may_not_fit = !services::system_fits_windows_to_the_screen() &&
                             height() + 80 > screen()->availableSize().height();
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
    notice_frame_ = new QHBoxLayout; // It takes no room while there is no notice.
    notice_frame_->addWidget(notices_);
    column->addLayout(notice_frame_);
    column->addWidget(places_, 1);
    connect(&services_.notices, &services::Notices::changed, this, &MainWindow::place_notices);
    connect(places_, &QStackedWidget::currentChanged, this, &MainWindow::place_notices);
    place_notices();
    notices_->refresh();

    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(board_, 1);
    row->addWidget(side);
}

void MainWindow::place_notices() {
    QBoxLayout* own = place().room_for_notices();
    const bool has_notice = services_.notices.current() != nullptr;
    if (QBoxLayout* room = own != nullptr ? own : notice_frame_; room->count() == 0) {
        room->addWidget(notices_);
        notices_->setVisible(has_notice);
    }
    const int margin = has_notice && own == nullptr ? panel_margin : 0;
    notice_frame_->setContentsMargins(margin, margin, margin, 0);
}

void MainWindow::add_board(BoardWidget* board) {
    PromotionChooser* promotion = boards_[board] = new PromotionChooser(*board);
    const auto cancel = [this] { place().cancel(); };
    connect(board, &BoardWidget::cursor_moved, this,
            [this, board](Square square) { narrator_->speak(spoken_name(*board, square)); });
    connect(board, &BoardWidget::gestured, this, [this](board::Gesture gesture) {
        place().take_gesture(gesture);
        narrator_->repeat_card_if_silent();
    });
    connect(board, &BoardWidget::picked_up_by_key, this,
            [this, board](Square square) { narrator_->announce(spoken_name(*board, square)); });
    connect(board, &BoardWidget::touched, this,
            [this](Square square, bool is_adjusting) { place().take_touch(square, is_adjusting); });
    connect(board, &BoardWidget::drew, this,
            [this](const Arrow& stroke) { place().take_drawing(stroke); });
    connect(board, &BoardWidget::stepped, this, [this](input::Step step) { place().step(step); });
    connect(board, &BoardWidget::cancelled, this, cancel);
    connect(promotion, &PromotionChooser::chosen, this,
            [this](Role role) { place().take_promotion(role); });
    connect(promotion, &PromotionChooser::dismissed, this, cancel);
}

void MainWindow::connect_parts() {
    add_board(board_);
    connect(places_, &Places::board_added, this, [this](BoardWidget* board) {
        add_board(board);
        apply_settings();
    });
    connect(places_, &Places::changed, this, &MainWindow::refresh);
    connect(places_, &Places::moved_to, this, [this](Places::Name name) {
        const Table<Places::Name, const char*, 6> commands{"play",    "learn", "train",
                                                           "analyse", "games", "set-up"};
        narrator_->announce(commands_->action(commands[name]).iconText() + '.');
    });
    connect(&services_.notices, &services::Notices::changed, this,
            [this] { narrator_->follow(services_.notices.current()); });
    connect(commands_, &CommandBar::refused, narrator_, &Narrator::announce);
    connect(places_, &Places::move_typed, narrator_, &Narrator::repeat_card_if_silent);
    connect(&commands_->action("read-position"), &QAction::triggered, narrator_,
            &Narrator::repeat_card_if_silent);
    connect(places_, &Places::sounded, this, &MainWindow::play_sound);
    connect(&services_.settings, &services::SettingsStore::changed, this,
            &MainWindow::apply_settings);
    connect(&services_.pictures, &services::PictureStore::arrived, this,
            &MainWindow::apply_settings);
    connect(&services_.pictures, &services::PictureStore::failed, this, [this](const Message& why) {
        services_.notices.tell(notice(phrase("Window", "No background"), why, Card::Tone::warning));
    });
    connect(&services_.roster, &services::EngineRoster::greeted, this, &MainWindow::refresh);
    connect(&services_.profiles, &services::ProfileKeeper::changed, this, &MainWindow::refresh);
    connect(&services_.profiles, &services::ProfileKeeper::switched, this, &QWidget::close);
    connect(&opener_, &GameOpener::taken_up, this, &MainWindow::refresh);
    connect(&saver_, &GameSaver::file_changed, this, &MainWindow::refresh);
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
    for (const auto& [board, promotion] : boards_) {
        board->set_look(look_in_force(settings, services_.pictures));
        board->set_pace(settings.pace);
        board->show_coordinates(settings.coordinates);
    }
    board_->set_view(settings.view);
    services_.host.send(services_.preferences());
}

void MainWindow::refresh() {
    const profile::Settings& settings = services_.settings.get();
    const PlaceView view = place().view();
    for (const auto& [board, promotion] : boards_) { // A hidden one can still be exported.
        board->put_white_at(profile::white_edge(settings, view.seen_by));
        board->show_state(view.board_state);
        promotion->offer(board == &places_->board() ? view.promotion : std::nullopt,
                         view.line.value_or(Line()).position().turn());
    }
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
        const bool follows_a_move =
            sound == Sound::game_end || sound == Sound::victory || sound == Sound::success;
        const Duration pause = follows_a_move ? 300ms : 0ms;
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
        QTimer::singleShot(300ms, narrator_, &Narrator::report_active_window);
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
            services_.profiles.stay();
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
    photographer_.finish(); // An export may be under way.
}

/// A key that nothing else wanted is for the board, wherever the focus is.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    MoveBox* box = place().move_box();
    if (place().take_key(*event)) {
        return;
    }
    if (commands_->explain_disabled_shortcut(event->keyCombination()) ||
        use_board_key(places_->board(), *event) || box == nullptr ||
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
    const std::vector<services::GameSource> sources = sources_in(event->mimeData());
    if (sources.size() > 1) { // Only the library can take them all.
        places_->go_to(Places::Name::games);
    }
    if (!place().take_files(sources)) {
        opener_.open(sources.front());
    }
}

} // namespace champion::ui
