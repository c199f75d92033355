#include "desktop/ui/games/move_tally.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/score_bar.h"
#include "desktop/ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace champion::ui {
namespace {

enum TallyColumn : std::uint8_t { move_column, games_column, score_column, rating_column };

QString percent_of(double share) {
    return MoveTally::tr("%1%").arg(std::lround(100 * share));
}

/// `side` is the one whose wins come first, where the games are all one player's with one colour.
void show_scores(QTreeWidgetItem& row, const catalogue::Tally& tally, std::optional<Color> side) {
    const Color first = side.value_or(Color::white);
    show_results(row, score_column, {tally.wins[first], tally.draws, tally.wins[~first]},
                 side.has_value());
}

} // namespace

MoveTally::MoveTally() {
    setAccessibleName(tr("Moves played here"));
    setColumnCount(4);
    setHeaderLabels({{}, {}, {}, {}});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(score_column, new ScoreBar(this));
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setCursor(Qt::PointingHandCursor);
    header()->setFont(font_for(Type::small));
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setTextElideMode(Qt::ElideRight);
    connect(this, &QTreeWidget::itemClicked, this, &MoveTally::choose);
}

void MoveTally::show_answer(const services::Explorer::Answer& answer, MoveStyle style) {
    const auto* search = std::get_if<games::Search>(&answer.source);
    const auto side = search != nullptr ? search->filter.side : std::nullopt;
    const QString scores = side ? tr("Won, drew, lost") : tr("White, draw, Black");
    setHeaderLabels({tr("Move"), search != nullptr ? tr("Games") : tr("Share"),
                     search != nullptr ? scores : QString(), tr("Rating")});
    headerItem()->setToolTip(score_column, search != nullptr ? scores : QString());
    const QString share_of = std::holds_alternative<os::Path>(answer.source)
                                 ? tr("How much of the book's weight the move has")
                                 : tr("How many such players would choose it, as our model has it");
    headerItem()->setToolTip(games_column, search != nullptr ? QString() : share_of);
    headerItem()->setToolTip(rating_column, tr("The mean rating of the players"));
    clear();
    moves_.clear();
    has_ratings_ = answer.tree.total.rated_games > 0;
    for (const auto& [move, tally] : answer.tree.moves) {
        moves_.push_back(move);
        auto* row = new QTreeWidgetItem(this, {to_qt(write_move(answer.position, move, style))});
        row->setFont(move_column, font_for(Type::strong));
        row->setSizeHint(move_column, {0, 25});
        if (search != nullptr) {
            row->setText(games_column, QLocale().toString(tally.games));
            show_scores(*row, tally, side);
        } else {
            const double share = tally.games / std::max<double>(answer.tree.total.games, 1);
            row->setText(games_column, share < 0.005 ? tr("Rare") : percent_of(share));
            show_shares(*row, score_column, {share}, {theme().chip});
        }
        row->setText(rating_column,
                     tally.rated_games > 0 ? QString::number(tally.mean_rating()) : "");
        for (QTreeWidgetItem* each : {row, headerItem()}) {
            each->setTextAlignment(games_column, Qt::AlignRight | Qt::AlignVCenter);
            each->setTextAlignment(rating_column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    fit_columns();
}

void MoveTally::fit_columns() {
    int spare = viewport()->width();
    setColumnHidden(rating_column, false);
    for (const int column : {move_column, games_column, rating_column}) {
        const int title =
            header()->fontMetrics().horizontalAdvance(headerItem()->text(column)) + 16;
        const QString first = topLevelItemCount() > 0 ? topLevelItem(0)->text(column) : "";
        const int content =
            column == move_column ? 62 : fontMetrics().horizontalAdvance(first) + 12;
        setColumnWidth(column, std::max(title, content));
        spare -= column == rating_column && !has_ratings_ ? 0 : columnWidth(column);
    }
    setColumnHidden(rating_column, !has_ratings_);
    setColumnWidth(score_column, spare);
}

void MoveTally::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fit_columns();
}

void MoveTally::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentItem());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        event->ignore(); // They step through the game.
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void MoveTally::choose(const QTreeWidgetItem* row) {
    if (const int place = indexFromItem(row).row(); place >= 0) {
        emit chosen(moves_[static_cast<std::size_t>(place)]);
    }
}

} // namespace champion::ui
