// A collection as a table that can be searched and sorted while it is still growing.
#pragma once

#include "desktop/services/collection.h"

#include <QAbstractTableModel>

namespace champion::ui {

class GameTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t { number, white, black, result, moves, date, event, opening };

    GameTable(const services::Collection& collection, QObject* parent);

    /// Keeps the games that hold every word of `query`, in any case, in any column.
    void search(const QString& query);
    std::size_t game_in(int row) const { return rows_[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void take_new_games();
    std::vector<std::uint32_t> matches_among_unseen();

    const services::Collection& collection_;
    std::vector<std::uint32_t> rows_;
    std::size_t seen_ = 0;
    QStringList words_;
    Column sorted_by_ = Column::number;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace champion::ui
