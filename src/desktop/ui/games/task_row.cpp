#include "desktop/ui/games/task_row.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/games/library_menus.h"
#include "desktop/ui/widgets/controls.h"

#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace champion::ui {

TaskRow::TaskRow(const CommandContext& context, GameListView& list)
    : context_(context),
      host_(context.services.games),
      reviewer_(context.services.bulk_reviewer()),
      list_(list),
      progress_(new QProgressBar),
      encoding_(styled_button(tr("Choose another encoding…"), "link")),
      more_(styled_button(tr("More"), "tight")),
      second_(styled_button({}, "tight")),
      open_(styled_button(tr("Open"), "primary")) {
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, 1000);
    progress_->setFixedWidth(90);
    encoding_->setFont(font_for(Type::small));
    auto* line = new QHBoxLayout;
    line->setContentsMargins(4, 0, 4, 0);
    line->addWidget(status_, 1);
    line->addWidget(encoding_);
    line->addWidget(progress_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(open_, 3);
    buttons->addWidget(second_, 4);
    QPushButton* insights = styled_button(tr("Insights"), "tight");
    buttons->addWidget(insights, 3);
    buttons->addWidget(more_, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(line);
    column->addLayout(buttons);

    connect(&list, &GameListView::selection_changed, this, &TaskRow::refresh);
    connect(&reviewer_, &services::BulkReviewer::changed, this, &TaskRow::refresh);
    connect(open_, &QPushButton::clicked, this, [this] { host_.send(games::event::Open{}); });
    connect(insights, &QPushButton::clicked, this,
            [this] { host_.send(games::event::ShowInsights{}); });
    connect(second_, &QPushButton::clicked, this, &TaskRow::press_second);
    connect(encoding_, &QPushButton::clicked, &context.opener, &GameOpener::reopen_with_encoding);
    connect(more_, &QPushButton::clicked, this, [this] {
        QMenu* menu = menu_of_games(context_, list_);
        menu->addSeparator();
        add_shelf_rows(context_, *menu);
        const QSize size = menu->sizeHint();
        menu->popup(more_->mapToGlobal(QPoint(more_->width() - size.width(), -size.height() - 4)));
    });
}

void TaskRow::refresh() {
    const games::Browser& browser = host_.browser();
    const services::OpenedFile* file = browser.search().shelf.is_file() ? host_.file() : nullptr;
    const bool is_loading = file != nullptr && file->is_loading();
    const double reviewed = static_cast<double>(reviewer_.done()) /
                            static_cast<double>(std::max<std::size_t>(reviewer_.total(), 1));
    status_->set_text(status());
    progress_->setVisible(is_loading || reviewer_.is_running());
    progress_->setValue(static_cast<int>(1000 * (is_loading ? file->progress() : reviewed)));
    encoding_->setVisible(file != nullptr && !file->doubt().empty());
    const QString no_game = browser.games()->empty() ? tr("No game is listed.") : QString();
    set_obstacle(*open_, no_game);
    second_->setText(label_of_second());
    set_obstacle(*second_, file != nullptr || reviewer_.is_running() ? QString() : no_game);
}

QString TaskRow::status() const {
    const games::Browser& browser = host_.browser();
    if (!browser.listed()) {
        return {};
    }
    const std::size_t found = browser.games()->size();
    const std::size_t all = host_.size_of(browser.listed()->shelf);
    QStringList facts{found >= all || browser.listed()->filter == catalogue::Filter()
                          ? tr("Games: %L1").arg(found)
                          : tr("Games: %L1 of %L2").arg(found).arg(all)};
    if (list_.count_selected() > 1) {
        facts << tr("%L1 selected").arg(list_.count_selected());
    }
    if (reviewer_.total() > 0) {
        facts << tr("Reviewing %L1 of %L2").arg(reviewer_.done() + 1).arg(reviewer_.total());
    }
    if (const services::OpenedFile* file = host_.file();
        file != nullptr && browser.listed()->shelf.is_file()) {
        facts << to_qt(host_.fault()) << translated(file->problem()) << translated(file->doubt());
    }
    if (const catalogue::ListedGame* game = list_.current_game();
        game != nullptr && list_.count_selected() == 1 &&
        list_.isColumnHidden(static_cast<int>(catalogue::Column::event))) {
        facts << to_qt(game->summary.event);
    }
    facts.removeAll(QString());
    return facts.join(" · ");
}

QString TaskRow::label_of_second() const {
    if (host_.browser().search().shelf.is_file() && host_.file() != nullptr) {
        return host_.file()->is_loading() ? tr("Stop loading") : tr("Import this file");
    }
    if (reviewer_.is_running()) {
        return tr("Stop reviewing");
    }
    const std::size_t selected = list_.count_selected();
    const std::size_t all = host_.browser().games()->size();
    if (selected > 1) {
        return tr("Review these %L1").arg(selected);
    }
    return all > 1 ? tr("Review all %L1").arg(all) : tr("Review");
}

void TaskRow::press_second() {
    if (services::OpenedFile* file = host_.file();
        file != nullptr && host_.browser().search().shelf.is_file()) {
        file->is_loading() ? file->stop_loading()
                           : context_.services.library_jobs.import_games({file->source()});
    } else if (reviewer_.is_running()) {
        reviewer_.stop();
    } else {
        review();
    }
}

/// The newest first, however the list is sorted.
void TaskRow::review() {
    games::Search search = host_.browser().listed().value();
    search.order = catalogue::newest_first;
    auto selected =
        list_.count_selected() > 1 ? list_.selected_games() : services::LibraryHost::Games();
    std::ranges::sort(selected);
    host_.find(search,
               [&services = context_.services, selected](services::LibraryHost::Games games) {
                   std::erase_if(games, [&](games::GameId game) {
                       return !selected.empty() && !std::ranges::binary_search(selected, game);
                   });
                   services.bulk_reviewer().start(std::move(games), services.preferences().judge);
               });
}

} // namespace champion::ui
