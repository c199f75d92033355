#include "desktop/ui/games/game_table.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"

#include <QDate>
#include <QLocale>

namespace champion::ui {
namespace {

using catalogue::ListedGame;
using Column = GameTable::Column;

constexpr std::size_t page_size = services::GamesHost::rows_in_a_page;

QString outcome_in(const ListedGame& game) {
    const Result result = game.summary.header.result;
    if (game.summary.header.is_faulty) {
        return GameTable::tr("Faulty");
    }
    if (!game.users_side || result == Result::unfinished) {
        return result == Result::unfinished ? QStringLiteral("–")
                                            : score_in_print(score_text(result));
    }
    if (result == Result::draw) {
        return GameTable::tr("Drawn");
    }
    return result == win_for(*game.users_side) ? GameTable::tr("Won") : GameTable::tr("Lost");
}

/// Empty unless the column shows one player.
std::optional<Color> player_in(const ListedGame& game, Column column) {
    switch (column) {
    case Column::white: return Color::white;
    case Column::black: return Color::black;
    case Column::opponent: return game.users_side ? std::optional(~*game.users_side) : std::nullopt;
    default: return std::nullopt;
    }
}

QString rating_text(int rating) {
    return rating > 0 ? QString::number(rating) : QString();
}

QString day_in_short(catalogue::Date date) {
    const QDate day = QDate::fromString(to_qt(date.text()), u"yyyy.MM.dd");
    if (!day.isValid()) {
        return date.year() > 0 ? QString::number(date.year()) : QString();
    }
    const qint64 age = day.daysTo(QDate::currentDate());
    if (age == 0 || age == 1) {
        return age == 0 ? GameTable::tr("Today") : GameTable::tr("Yesterday");
    }
    return date_in_short(to_qt(date.text()));
}

QString cell_text(const ListedGame& game, Column column) {
    const catalogue::Header& header = game.summary.header;
    switch (column) {
    case Column::result: return outcome_in(game);
    case Column::white:
    case Column::black:
    case Column::opponent:
        if (const auto player = player_in(game, column)) {
            return to_qt(game.summary.players[*player]);
        }
        return GameTable::tr("%1 – %2").arg(to_qt(game.summary.players[Color::white]),
                                            to_qt(game.summary.players[Color::black]));
    case Column::rating: return rating_text(header.mean_rating());
    case Column::opening: return to_qt(header.eco.text() + ' ' + game.summary.opening).trimmed();
    case Column::moves: return QString::number((header.plies + 1) / 2);
    case Column::accuracy:
        return game.accuracy ? GameTable::tr("%1%").arg(*game.accuracy) : QString();
    case Column::event: return to_qt(game.summary.event);
    case Column::date: return day_in_short(header.date);
    case Column::added: break;
    }
    return {};
}

QColor cell_ink(const ListedGame& game, Column column) {
    const Result result = game.summary.header.result;
    if (column == Column::result && game.users_side && result == win_for(*game.users_side)) {
        return theme().advice;
    }
    const bool is_lost = game.users_side && result == win_for(~*game.users_side);
    if (column == Column::result && (is_lost || game.summary.header.is_faulty)) {
        return theme().warning;
    }
    return column == Column::added || column >= Column::event ? theme().muted : theme().text;
}

QString colour_in_words(const ListedGame& game) {
    if (!game.users_side) {
        return {};
    }
    return game.users_side == Color::white ? GameTable::tr("You had White.")
                                           : GameTable::tr("You had Black.");
}

QVariant alignment_of(Column column) {
    const bool is_number = column == Column::added || column == Column::rating ||
                           column == Column::moves || column == Column::accuracy;
    return QVariant::fromValue(Qt::AlignVCenter | (is_number ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void GameTable::refresh() {
    if (std::exchange(edition_, host_.edition()) == edition_) {
        return;
    }
    const games::Browser& browser = host_.browser();
    const bool is_like = search_ == browser.listed() && games_->size() == browser.games()->size();
    if (!is_like) {
        beginResetModel();
    }
    search_ = browser.listed();
    games_ = browser.games();
    last_pages_ = is_like ? std::move(pages_) : Pages();
    pages_ = {{0, host_.first_rows()}};
    asked_ = {0};
    is_current_ = editions_.begin();
    is_like ? announce_all() : endResetModel();
}

void GameTable::announce_all() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columns - 1));
    }
}

const ListedGame* GameTable::game_in(int row) const {
    const auto place = static_cast<std::size_t>(row);
    if (!asked_.contains(place / page_size)) {
        // To a view, asking for a row is only reading.
        const_cast<GameTable*>(this)->fetch(place / page_size);
    }
    for (const Pages* pages : {&pages_, &last_pages_}) {
        if (const auto page = pages->find(place / page_size);
            page != pages->end() && place % page_size < page->second.size()) {
            return &page->second[place % page_size];
        }
    }
    return nullptr;
}

void GameTable::fetch(std::size_t page) {
    constexpr std::size_t most_pages = 200;
    if (pages_.size() >= most_pages) {
        last_pages_ = std::exchange(pages_, {});
        asked_.clear();
    }
    asked_.insert(page);
    host_.list_page(
        page,
        [this, page](services::GamesHost::Rows rows) {
            const auto first = static_cast<int>(page * page_size);
            const auto count = static_cast<int>(rows.size());
            pages_[page] = std::move(rows);
            if (count > 0) {
                emit dataChanged(index(first, 0), index(first + count - 1, columns - 1));
            }
        },
        is_current_);
}

QString GameTable::title_of(Column column) {
    return QStringList{tr("No."),      tr("Result"), tr("White"),   tr("Black"),
                       tr("Against"),  tr("Rating"), tr("Opening"), tr("Moves"),
                       tr("Accuracy"), tr("Event"),  tr("Date")}[static_cast<int>(column)];
}

int GameTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_->size());
}

int GameTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns;
}

QVariant GameTable::data(const QModelIndex& index, int role) const {
    const ListedGame* game = index.isValid() ? game_in(index.row()) : nullptr;
    if (game == nullptr) {
        return {};
    }
    const auto column = static_cast<Column>(index.column());
    const QString text =
        column == Column::added
            ? QString::number((*games_)[static_cast<std::size_t>(index.row())].number() + 1)
            : cell_text(*game, column);
    const bool is_users_result = column == Column::result && game->users_side;
    switch (role) {
    case Qt::DisplayRole: return text;
    case rating_role: {
        const auto player = player_in(*game, column);
        return rating_text(player ? game->summary.header.ratings[*player] : 0);
    }
    case Qt::ToolTipRole:
        return is_users_result || text.isEmpty() ? colour_in_words(*game)
                                                 : "<p>" + text.toHtmlEscaped();
    case Qt::AccessibleDescriptionRole: return colour_in_words(*game);
    case Qt::ForegroundRole: return cell_ink(*game, column);
    case Qt::TextAlignmentRole: return alignment_of(column);
    case Qt::FontRole: return is_users_result ? font_for(Type::label) : QVariant();
    default: return {};
    }
}

QVariant GameTable::headerData(int section, Qt::Orientation orientation, int role) const {
    const auto column = static_cast<Column>(section);
    if (orientation != Qt::Horizontal || section < 0 || section >= columns) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return title_of(column);
    case Qt::TextAlignmentRole: return alignment_of(column);
    case Qt::ToolTipRole:
        return column == Column::rating ? tr("The mean of the two players' ratings") : QVariant();
    default: return {};
    }
}

} // namespace champion::ui
