#include "desktop/ui/games/games_panel.h"

#include "chess/openings/openings.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/board/board_keys.h"
#include "desktop/ui/games/insights/insights_page.h"
#include "desktop/ui/games/library_menus.h"
#include "desktop/ui/widgets/controls.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace champion::ui {
namespace {

QVBoxLayout* bare_column(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(8);
    return column;
}

} // namespace

GamesPanel::GamesPanel(const CommandContext& context, const CommandBar& commands,
                       BoardWidget* board)
    : TutoringPlace(*board),
      context_(context),
      host_(context.services.games),
      board_(board),
      shelves_(new ShelfList(host_, context.services.library)),
      list_(new GameListView(host_)),
      search_(new SearchBox(*list_)),
      filters_(new FilterBar(host_)),
      empty_(new EmptyList(context, commands)),
      results_(new QStackedWidget),
      tasks_(new TaskRow(context, *list_)),
      commands_(commands),
      explorer_(new ExplorerView(context, ExplorerView::Home::games)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap, 8, gap, gap);
    row->setSpacing(gap);
    row->addWidget(sidebar_ = make_sidebar(commands));
    row->addWidget(make_middle(), 1);
    row->addWidget(preview_ = make_preview(commands));
    board_->setFocusPolicy(Qt::ClickFocus);
    board_->set_move_box(move_box());
    connect_parts();
}

/// A focus proxy would make Tab pass over the sidebar.
void GamesPanel::focusInEvent(QFocusEvent* /*event*/) {
    (results_->isHidden() ? static_cast<QWidget*>(shelves_) : search_)->setFocus();
}

QWidget* GamesPanel::make_sidebar(const CommandBar& commands) {
    auto* sidebar = new QWidget;
    QVBoxLayout* column = bare_column(sidebar);
    column->addWidget(shelves_, 1);
    for (QAbstractButton* button : {commands.push_button("download-games", tr("Download…")),
                                    commands.push_button("import-games", tr("Import…"))}) {
        button->setMinimumHeight(36);
        column->addWidget(button);
    }
    return sidebar;
}

QWidget* GamesPanel::make_middle() {
    auto* middle = new QWidget;
    QVBoxLayout* column = bare_column(middle);
    results_->addWidget(list_);
    results_->addWidget(empty_);
    results_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    results_->setMinimumHeight(90);
    column->addWidget(search_);
    column->addWidget(filters_);
    column->addWidget(results_, 1);
    column->addWidget(card_view());
    column->addLayout(notices_ = new QVBoxLayout);
    column->addWidget(tasks_);
    return middle;
}

QWidget* GamesPanel::make_preview(const CommandBar& commands) {
    auto* steps = new QHBoxLayout;
    steps->setSpacing(4);
    for (const char* id : {"first", "previous", "next", "last", "flip"}) {
        QAbstractButton* button = commands.icon_button(id);
        button->setProperty("raised", true);
        steps->addWidget(button, 1);
    }
    auto* preview = new QWidget;
    QVBoxLayout* column = bare_column(preview);
    column->setSpacing(6);
    column->addWidget(board_);
    column->addWidget(where_);
    column->addLayout(steps);
    column->addWidget(explorer_, 1);
    column->addWidget(move_box());
    return preview;
}

void GamesPanel::connect_parts() {
    move_box()->installEventFilter(this);
    connect(&host_, &services::ActivityHost::changed, this, &Place::changed);
    connect(&host_, &services::ActivityHost::typing_used, move_box(), &MoveBox::clear);
    connect(&context_.services.library, &services::LibraryHost::changed, this, &Place::changed);
    connect(search_, &QLineEdit::textChanged, this, &GamesPanel::search_for);
    connect(search_, &QLineEdit::returnPressed, this, &GamesPanel::go_on);
    connect(list_, &GameListView::typed, this, [this](const QString& text) {
        search_->setFocus();
        search_->insert(text);
    });
    connect(list_, &GameListView::deletion_wanted, this,
            [this] { delete_selected(context_, *list_); });
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        menu_of_games(context_, *list_)->popup(list_->viewport()->mapToGlobal(at));
    });
    connect(shelves_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        menu_of_shelf(context_, *shelves_)->popup(shelves_->viewport()->mapToGlobal(at));
    });
    connect(explorer_, &ExplorerView::move_chosen, this, [this](Move move) { host_.send(move); });
}

void GamesPanel::search_for(const QString& text) {
    catalogue::Filter filter = host_.browser().search().filter;
    filter.text = text.toStdString();
    host_.send(games::event::SetFilter{filter});
}

PlaceView GamesPanel::view() const {
    const games::Browser& browser = host_.browser();
    return {browser.board_state(), browser.seen_by(), browser.line(), browser.promotion_square(),
            browser.notice()};
}

void GamesPanel::refresh() {
    const games::Browser& browser = host_.browser();
    if (const QString text = to_qt(browser.search().filter.text); text != search_->text()) {
        search_->setText(text);
    }
    shelves_->refresh();
    filters_->refresh();
    list_->refresh();
    const bool is_empty = browser.listed() && browser.games()->empty();
    if (is_empty && !browser.is_searching()) {
        empty_->refresh();
    }
    results_->setCurrentWidget(is_empty ? static_cast<QWidget*>(empty_) : list_);
    card_view()->show_card(browser.notice());
    tasks_->refresh();
    show_list_or_insights();
    where_->set_text(where_on_board());
    explorer_->show_position(browser.line());
}

void GamesPanel::show_list_or_insights() {
    const bool shows_insights = host_.browser().shows_insights();
    if (shows_insights && insights_ == nullptr) {
        insights_ = new InsightsPage(context_, commands_);
        auto* column = static_cast<QBoxLayout*>(results_->parentWidget()->layout());
        column->insertWidget(column->indexOf(results_), insights_, 1);
    }
    const bool was_showing = results_->isHidden();
    for (QWidget* part : std::initializer_list<QWidget*>{filters_, results_, tasks_}) {
        part->setVisible(!shows_insights);
    }
    if (shows_insights && !was_showing && isVisible()) {
        setFocus(); // What had the keyboard is gone.
    }
    search_->setVisible(!shows_insights || !search_->text().isEmpty());
    // Looking things up would be help in a tournament game.
    preview_->setVisible(!shows_insights && !context_.match().permissions().is_strict());
    if (insights_ != nullptr) {
        insights_->setVisible(shows_insights);
        insights_->refresh();
    }
}

void GamesPanel::go_on() {
    if (!host_.browser().shows_insights()) {
        host_.send(games::event::Open{});
    }
}

QString GamesPanel::where_on_board() const {
    const Line& line = host_.browser().line();
    if (line.moves().empty()) {
        return tr("Make a move to find its games.");
    }
    const QString move = to_qt(numbered_move(line.position_after(line.moves().size() - 1),
                                             line.moves().back(), context_.settings().move_style));
    const openings::Opening* opening = openings::opening_of(line);
    return opening != nullptr ? move + " · " + to_qt(opening->name) : move;
}

bool GamesPanel::take_files(const std::vector<services::GameSource>& sources) {
    context_.services.library_jobs.import_games(sources);
    return true;
}

/// While the board's cursor is showing, the arrow keys are its.
bool GamesPanel::take_key(const QKeyEvent& key) {
    const auto wanted = step_for(key);
    if (!wanted || board_->marks().cursor.any()) {
        return false;
    }
    step(*wanted);
    return true;
}

bool GamesPanel::eventFilter(QObject* /*box*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && move_box()->text().isEmpty() &&
           take_key(*static_cast<QKeyEvent*>(event));
}

void GamesPanel::set_in_view(bool is_in_view) {
    is_in_view_ = is_in_view;
    host_.set_in_view(is_in_view);
}

void GamesPanel::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::clamp(std::min(width() * 27 / 100, height() * 46 / 100), 236, 640);
    sidebar_->setFixedWidth(std::clamp(width() * 14 / 100, 156, 260));
    preview_->setFixedWidth(side);
    board_->setFixedSize(side, side);
}

/// Another window, or the command line, may have changed the games meanwhile.
void GamesPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && is_in_view_ && isActiveWindow()) {
        host_.set_in_view(true);
    }
}

void GamesPanel::send(const Input& input) {
    std::visit([this](const auto& event) { host_.send(event); }, input);
}

} // namespace champion::ui
