#include "desktop/ui/files/collection_dialog.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QShortcut>
#include <QTableView>

namespace champion::ui {
namespace {

using services::Collection;

QString title_for(const services::GameSource& source) {
    switch (source.kind) {
    case services::GameSource::Kind::folder: return CollectionDialog::tr("My Games");
    case services::GameSource::Kind::text: return CollectionDialog::tr("Pasted Games");
    default: return path_text(source.path.filename());
    }
}

} // namespace

CollectionDialog::CollectionDialog(Collection& collection, QWidget* parent)
    : QDialog(parent),
      collection_(collection),
      games_(new GameTable(collection, this)),
      search_(new QLineEdit),
      table_(new QTableView),
      progress_(new QProgressBar),
      status_(plain_label({}, Type::small)),
      stop_(styled_button(tr("Stop loading"), "link")),
      encoding_(styled_button(tr("Choose another encoding…"), "link")) {
    search_->setPlaceholderText(tr("Search players, dates, results, events and openings"));
    search_->setAccessibleName(tr("Search"));
    progress_->setTextVisible(false);
    progress_->setRange(0, 1000);
    set_up_table();

    auto* footer = new QHBoxLayout;
    footer->addWidget(status_, 1);
    footer->addWidget(encoding_);
    footer->addWidget(stop_);
    QVBoxLayout* column = lay_out_dialog(*this, title_for(collection.source()));
    column->addWidget(search_);
    column->addWidget(table_, 1);
    column->addWidget(progress_);
    column->addLayout(footer);
    open_ = add_dialog_buttons(*this, tr("Open"));
    resize(QSize(1100, 680).boundedTo(parent->size() * 0.95));
    search_->setFocus();

    typing_pause_.setSingleShot(true);
    connect(search_, &QLineEdit::textChanged, this, [this] { typing_pause_.start(150ms); });
    connect(&typing_pause_, &QTimer::timeout, this, [this] { games_->search(search_->text()); });
    connect(new QShortcut(Qt::Key_Down, search_, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, table_, qOverload<>(&QWidget::setFocus));
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { status_->setText(status()); });
    connect(games_, &GameTable::modelReset, this, &CollectionDialog::refresh);
    connect(&collection, &Collection::grew, this, &CollectionDialog::refresh);
    connect(&collection, &Collection::finished, this, &CollectionDialog::refresh);
    connect(&collection, &Collection::fetched, this, [this] { QDialog::accept(); });
    connect(encoding_, &QPushButton::clicked, this, &CollectionDialog::encoding_wanted);
    connect(stop_, &QPushButton::clicked, &collection, &Collection::stop_loading);
    connect(this, &QDialog::rejected, &collection, &Collection::give_up);
    refresh();
}

void CollectionDialog::accept() {
    if (typing_pause_.isActive()) {
        typing_pause_.stop();
        games_->search(search_->text());
    }
    if (table_->currentIndex().isValid() && !std::exchange(is_fetching_, true)) {
        collection_.fetch(games_->game_in(table_->currentIndex().row()));
        refresh();
    }
}

void CollectionDialog::set_up_table() {
    table_->setModel(games_);
    table_->setAccessibleName(tr("Games"));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setFrameShape(QFrame::NoFrame);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(28);
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setSortIndicator(0, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    int column = 0;
    for (const int width : {68, 180, 180, 72, 64, 100, 160}) {
        header->resizeSection(column++, width);
    }
    connect(table_, &QTableView::doubleClicked, this, &CollectionDialog::accept);
}

/// A study has no players, and its chapters' names need the room.
void CollectionDialog::choose_columns() {
    using Column = GameTable::Column;
    const auto& games = collection_.games();
    const bool is_study =
        !games.empty() && std::ranges::all_of(games, [](const services::GameSummary& game) {
            return game.white.empty() && game.black.empty() && !game.event.empty();
        });
    if (is_study == table_->isColumnHidden(static_cast<int>(Column::white))) {
        return;
    }
    for (const Column column : {Column::white, Column::black, Column::result, Column::date}) {
        table_->setColumnHidden(static_cast<int>(column), is_study);
    }
    table_->setColumnWidth(static_cast<int>(Column::event), is_study ? width() * 3 / 5 : 160);
}

void CollectionDialog::refresh() {
    choose_columns();
    if (!table_->currentIndex().isValid()) {
        table_->selectRow(0);
    }
    progress_->setVisible(collection_.is_loading() || is_fetching_);
    progress_->setMaximum(is_fetching_ ? 0 : 1000);
    progress_->setValue(static_cast<int>(1000 * collection_.progress()));
    stop_->setVisible(collection_.is_loading() && !is_fetching_);
    encoding_->setVisible(!collection_.doubt().empty());
    open_->setEnabled(games_->rowCount() > 0 && !is_fetching_);
    status_->setText(status());
}

QString CollectionDialog::status() const {
    const auto total = static_cast<int>(collection_.games().size());
    if (total == 0 && !collection_.is_loading() && !collection_.problem()) {
        return tr("No games yet. Each game that you finish or leave is kept here.");
    }
    const QString count = games_->rowCount() == total
                              ? tr("Games: %L1").arg(total)
                              : tr("Games: %L1 of %L2").arg(games_->rowCount()).arg(total);
    if (const QModelIndex chosen = table_->currentIndex(); chosen.isValid()) {
        if (const auto& fault = collection_.games()[games_->game_in(chosen.row())].fault;
            !fault.empty()) {
            return count + " · " + to_qt(fault);
        }
    }
    const Message remark = collection_.problem().value_or(collection_.doubt());
    return remark.empty() ? count : count + " · " + translated(remark);
}

} // namespace champion::ui
