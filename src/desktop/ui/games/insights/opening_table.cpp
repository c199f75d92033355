#include "desktop/ui/games/insights/opening_table.h"

#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/score_bar.h"
#include "desktop/ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace champion::ui {
namespace {

enum OpeningColumn : std::uint8_t {
    name_column,
    side_column,
    count_column,
    results_column,
    errors_column,
    slip_column
};

constexpr int opening_row_height = 30;

QString first_slip_of(const insights::OpeningResult& opening, MoveStyle style) {
    if (const auto& slip = opening.slip) {
        return OpeningTable::tr("%1, %n times", nullptr, static_cast<int>(slip->moments.size()))
            .arg(to_qt(numbered_move(slip->line.position(), slip->move, style)));
    }
    return opening.usual_first_slip
               ? OpeningTable::tr("about move %1").arg(*opening.usual_first_slip)
               : QString();
}

} // namespace

OpeningTable::OpeningTable() {
    setAccessibleName(tr("Openings"));
    setHeaderLabels({tr("Opening"), tr("As"), tr("Games"), tr("Won, drawn, lost"),
                     tr("Opening play"), tr("First goes wrong")});
    headerItem()->setToolTip(errors_column, tr("Errors in the opening itself, beside players of "
                                               "this rating. A dash means too few games."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(results_column, new ScoreBar(this, 7));
    header()->setFont(font_for(Type::small));
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(name_column, QHeaderView::Stretch);
    header()->setSectionResizeMode(results_column, QHeaderView::Fixed);
    connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        emit chosen(static_cast<std::size_t>(index.row()), index.column() == slip_column);
    });
}

void OpeningTable::show_openings(std::span<const insights::OpeningResult> openings,
                                 MoveStyle style) {
    constexpr std::size_t most = 16;
    clear();
    for (const insights::OpeningResult& opening : openings.first(std::min(openings.size(), most))) {
        const bool is_compared = opening.errors.verdict != insights::Comparison::Verdict::too_few;
        auto* row = new QTreeWidgetItem(
            this, {opening.name.empty() ? tr("Other openings") : to_qt(opening.name),
                   translated(name_of(opening.side)),
                   QLocale().toString(qulonglong{opening.games.size()}),
                   {},
                   is_compared ? translated(name_of(opening.errors.verdict)) : "–",
                   first_slip_of(opening, style)});
        row->setSizeHint(name_column, {0, opening_row_height});
        row->setFont(name_column, font_for(Type::strong));
        row->setToolTip(name_column, "<p>" + row->text(name_column).toHtmlEscaped());
        row->setToolTip(errors_column, translated(opening.errors.figures));
        row->setForeground(slip_column, opening.slip ? theme().accent : theme().muted);
        if (opening.slip) {
            row->setToolTip(slip_column,
                            to_qt(numbered_moves(Position(), opening.slip->line.moves(), style)));
        }
        show_results(*row, results_column, {opening.won, opening.drawn, opening.lost}, true);
    }
    setVisible(!openings.empty());
    setFixedHeight(header()->sizeHint().height() + topLevelItemCount() * opening_row_height +
                   2 * frameWidth() + 4);
}

void OpeningTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        currentIndex().isValid()) {
        emit chosen(static_cast<std::size_t>(currentIndex().row()), false);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void OpeningTable::resizeEvent(QResizeEvent* event) {
    constexpr int room_for_all = 760;
    QTreeWidget::resizeEvent(event);
    setColumnWidth(results_column, width() * 22 / 100);
    setColumnHidden(errors_column, width() < room_for_all);
}

} // namespace champion::ui
