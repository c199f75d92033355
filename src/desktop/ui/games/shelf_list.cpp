#include "desktop/ui/games/shelf_list.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"
#include "storage/library/collections.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace champion::ui {
namespace {

using games::Shelf;

/// A name, with its number of games at the far end.
class ShelfCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {0, 34};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool is_heading = index.flags() == Qt::NoItemFlags;
        if (!is_heading &&
            option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            paint_tile(
                *painter, option.rect.adjusted(0, 1, 0, -1),
                option.state.testFlag(QStyle::State_Selected) ? theme().selected : theme().raised,
                option.state.testFlag(QStyle::State_HasFocus) ? theme().muted : Qt::transparent);
        }
        QRect area = option.rect.adjusted(9, is_heading ? 8 : 0, -9, 0);
        const QString count = index.data(Qt::UserRole).toString();
        painter->setPen(theme().muted);
        painter->setFont(font_for(Type::small));
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, count);
        area.setRight(area.right() - painter->fontMetrics().horizontalAdvance(count) - 5);
        painter->setPen(is_heading ? theme().muted : theme().text);
        painter->setFont(font_for(is_heading ? Type::caption : Type::body));
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            area.width()));
    }
};

QString count_in_short(std::size_t games) {
    constexpr double million = 1e6;
    const auto count = static_cast<double>(games);
    return count < million ? QLocale().toString(qulonglong{games})
                           : ShelfList::tr("%L1 M", "million").arg(count / million, 0, 'f', 1);
}

} // namespace

std::vector<NamedShelf> shelves_of(const services::GamesHost& host,
                                   const catalogue::Overview& library) {
    std::vector<NamedShelf> rows{
        {std::nullopt, ShelfList::tr("Mine")},
        {Shelf{Shelf::Kind::mine}, ShelfList::tr("All my games"), library.users_games}};
    const auto add_collections = [&](bool built_in) {
        for (const catalogue::Collection& each : library.collections) {
            const Shelf shelf{Shelf::Kind::collection, each.id};
            if (is_built_in(each.id) == built_in &&
                (each.games > 0 || !built_in || shelf == host.browser().search().shelf)) {
                rows.push_back({shelf, translated(library::name_of(each)), each.games});
            }
        }
    };
    add_collections(true);
    rows.push_back({std::nullopt, ShelfList::tr("Collections")});
    rows.push_back({Shelf{Shelf::Kind::all}, ShelfList::tr("All games"), library.games});
    add_collections(false);
    if (const services::OpenedFile* file = host.file()) {
        rows.insert(rows.begin(), {{std::nullopt, ShelfList::tr("Open file")},
                                   {Shelf{Shelf::Kind::file}, translated(name_of(file->source())),
                                    file->size()}});
    }
    return rows;
}

ShelfList::ShelfList(services::GamesHost& host, const services::LibraryHost& library)
    : host_(host), library_(library) {
    setAccessibleName(tr("Collections"));
    setProperty("bare", true);
    setItemDelegate(new ShelfCell(this));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        const NamedShelf chosen = row < 0 ? NamedShelf() : rows_[static_cast<std::size_t>(row)];
        if (chosen.shelf) {
            host_.send(games::event::ChooseShelf{*chosen.shelf});
        }
        if (chosen.is_insights) {
            host_.send(games::event::ShowInsights{});
        }
    });
}

void ShelfList::refresh() {
    const QSignalBlocker quiet(this);
    std::vector<NamedShelf> rows = shelves_of(host_, library_.overview());
    const Shelf mine{Shelf::Kind::mine};
    rows.insert(std::ranges::find(rows, std::optional(mine), &NamedShelf::shelf),
                {mine, tr("Insights"), 0, true});
    if (rows != rows_) {
        rows_ = std::move(rows);
        clear();
        for (const NamedShelf& row : rows_) {
            auto* item = new QListWidgetItem(row.name, this);
            if (!row.shelf) {
                item->setFlags(Qt::NoItemFlags);
            } else if (!row.is_insights) {
                item->setData(Qt::UserRole, count_in_short(row.games));
                item->setData(Qt::AccessibleDescriptionRole, tr("Games: %L1").arg(row.games));
                item->setToolTip("<p>" + row.name.toHtmlEscaped());
            }
        }
    }
    const Shelf shelf = host_.browser().search().shelf;
    const auto chosen = std::ranges::find_if(rows_, [&](const NamedShelf& row) {
        return row.shelf == shelf &&
               row.is_insights == (shelf == mine && host_.browser().shows_insights());
    });
    setCurrentRow(chosen == rows_.end() ? -1 : static_cast<int>(chosen - rows_.begin()));
}

} // namespace champion::ui
