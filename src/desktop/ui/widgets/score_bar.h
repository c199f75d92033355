// A cell of a table that shows shares as a bar, such as how some games have ended.
#pragma once

#include <QStyledItemDelegate>

class QTreeWidgetItem;

namespace champion::ui {

class ScoreBar : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// `inset` is the room above and below the bar.
    explicit ScoreBar(QObject* parent, int inset = 4)
        : QStyledItemDelegate(parent), inset_(inset) {}

    QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override {
        return {};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    int inset_;
};

/// Each part has a share of the bar's length, and a colour.
void show_shares(QTreeWidgetItem& row, int column, const QList<double>& shares,
                 const QList<QColor>& inks);

/// Games won, drawn and lost, by one player or else by White.
void show_results(QTreeWidgetItem& row, int column, std::array<std::size_t, 3> games,
                  bool are_one_players);

} // namespace champion::ui
