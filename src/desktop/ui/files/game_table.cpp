#include "desktop/ui/files/game_table.h"

#include "core/base/utf8.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"

namespace champion::ui {
namespace {

using Column = GameTable::Column;
using services::GameSummary;

std::string_view text_in(const GameSummary& game, Column column) {
    switch (column) {
    case Column::white: return game.white;
    case Column::black: return game.black;
    case Column::result: return score_text(game.result);
    case Column::date: return game.date;
    case Column::event: return game.event;
    case Column::opening: return game.fault.empty() ? game.opening : game.fault;
    default: return {};
    }
}

} // namespace

GameTable::GameTable(const services::Collection& collection, QObject* parent)
    : QAbstractTableModel(parent), collection_(collection) {
    connect(&collection, &services::Collection::grew, this, &GameTable::take_new_games);
    // Games that come during loading go at the end, so that the rows do not move under the pointer.
    connect(&collection, &services::Collection::finished, this,
            [this] { sort(static_cast<int>(sorted_by_), order_); });
    take_new_games();
}

void GameTable::search(const QString& query) {
    beginResetModel();
    words_ = to_qt(folded(query.toStdString())).simplified().split(' ', Qt::SkipEmptyParts);
    seen_ = 0;
    rows_ = matches_among_unseen();
    endResetModel();
    sort(static_cast<int>(sorted_by_), order_);
}

int GameTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int GameTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(Column::opening) + 1;
}

QVariant GameTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount()) {
        return {};
    }
    const GameSummary& game = collection_.games()[rows_[index.row()]];
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::ForegroundRole && !game.fault.empty()) {
        return theme().warning;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (column == Column::number || column == Column::moves) {
        return QString::number(column == Column::moves ? game.moves : rows_[index.row()] + 1);
    }
    return to_qt(text_in(game, column));
}

QVariant GameTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("No."),   tr("White"), tr("Black"), tr("Result"),
                       tr("Moves"), tr("Date"),  tr("Event"), tr("Opening")}
        .value(section);
}

void GameTable::sort(int column, Qt::SortOrder order) {
    sorted_by_ = static_cast<Column>(column);
    order_ = order;
    const auto& games = collection_.games();
    std::vector<std::string> keys(sorted_by_ == Column::number ? 0 : games.size());
    for (std::size_t game = 0; game < keys.size(); ++game) {
        keys[game] = folded(text_in(games[game], sorted_by_));
    }
    const auto comes_first = [&](std::uint32_t a, std::uint32_t b) {
        if (order == Qt::DescendingOrder) {
            std::swap(a, b);
        }
        if (sorted_by_ == Column::number || sorted_by_ == Column::moves) {
            return sorted_by_ == Column::moves ? games[a].moves < games[b].moves : a < b;
        }
        return keys[a] < keys[b];
    };
    if (!std::ranges::is_sorted(rows_, comes_first)) {
        beginResetModel();
        std::ranges::stable_sort(rows_, comes_first);
        endResetModel();
    }
}

void GameTable::take_new_games() {
    const std::vector<std::uint32_t> fresh = matches_among_unseen();
    if (!fresh.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        rows_.insert(rows_.end(), fresh.begin(), fresh.end());
        endInsertRows();
    }
}

std::vector<std::uint32_t> GameTable::matches_among_unseen() {
    const auto matches = [this](const GameSummary& game) {
        std::string line;
        for (int column = 0; column < columnCount(); ++column) {
            line.append(text_in(game, static_cast<Column>(column))).append(" ");
        }
        const QString text = to_qt(folded(line));
        return std::ranges::all_of(words_,
                                   [&](const QString& word) { return text.contains(word); });
    };
    std::vector<std::uint32_t> found;
    for (; seen_ < collection_.games().size(); ++seen_) {
        if (words_.isEmpty() || matches(collection_.games()[seen_])) {
            found.push_back(static_cast<std::uint32_t>(seen_));
        }
    }
    return found;
}

} // namespace champion::ui
