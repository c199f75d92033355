#include "desktop/ui/widgets/score_bar.h"

#include "desktop/ui/widgets/figure_tile.h"
#include "desktop/ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QTreeWidgetItem>

namespace champion::ui {
namespace {

enum BarRole : std::uint16_t { shares_role = Qt::UserRole, inks_role };

} // namespace

void ScoreBar::paint(QPainter* painter, const QStyleOptionViewItem& option,
                     const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const auto shares = index.data(shares_role).value<QList<double>>();
    const auto inks = index.data(inks_role).value<QList<QColor>>();
    const QRectF bar = QRectF(option.rect).adjusted(6, inset_, -4, -inset_);
    QPainterPath outline;
    outline.addRoundedRect(bar, 3, 3);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    QFont type = font_for(Type::small);
    type.setPixelSize(11);
    painter->setFont(type);
    QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
    for (int each = 0; each < shares.size(); ++each) {
        part = {part.topRight(), QSizeF(bar.width() * shares[each], bar.height())};
        QPainterPath shape;
        shape.addRect(part);
        painter->fillPath(shape.intersected(outline), inks[each]);
        const QString label = percentage(100 * shares[each]);
        if (shares.size() > 1 &&
            painter->fontMetrics().horizontalAdvance(label) + 2 < part.width()) {
            painter->setPen(inks[each].lightness() > 125 ? Qt::black : Qt::white);
            painter->drawText(part, Qt::AlignCenter, label);
        }
    }
    if (!shares.isEmpty()) {
        painter->strokePath(outline, theme().line);
    }
    painter->restore();
}

void show_shares(QTreeWidgetItem& row, int column, const QList<double>& shares,
                 const QList<QColor>& inks) {
    row.setData(column, shares_role, QVariant::fromValue(shares));
    row.setData(column, inks_role, QVariant::fromValue(inks));
}

void show_results(QTreeWidgetItem& row, int column, std::array<std::size_t, 3> games,
                  bool are_one_players) {
    const auto [won, drawn, lost] = games;
    const auto share_of = [all = won + drawn + lost](std::size_t some) {
        return static_cast<double>(some) / static_cast<double>(all);
    };
    if (won + drawn + lost == 0) {
        return;
    }
    show_shares(row, column, {share_of(won), share_of(drawn), share_of(lost)},
                are_one_players ? QList<QColor>{theme().advice, theme().chip, theme().warning}
                                : QList<QColor>{0xf4f1ea, theme().chip, 0x0c0f10});
    const QString words =
        (are_one_players ? ScoreBar::tr("Won %L1, drew %L2, lost %L3")
                         : ScoreBar::tr("White won %L1, %L2 were drawn, Black won %L3"))
            .arg(won)
            .arg(drawn)
            .arg(lost);
    row.setText(column, words);
    row.setToolTip(column, words);
}

} // namespace champion::ui
