#include "desktop/help/location_list.h"

#include "desktop/help/location_row.h"

#include <algorithm>

namespace champion::help {

LocationList::LocationList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new LocationRow(query_, this));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);

    connect(this, &QListWidget::itemSelectionChanged, this, [this] { choose(currentRow()); });
    // A click on the row that is already selected goes back to its place.
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { choose(index.row()); });
}

void LocationList::list(const HelpQuery& query) {
    const QSignalBlocker quiet(this);
    query_ = query;
    clear();
    places_.clear();
    if (query.empty()) {
        for (const HelpPage& page : all_pages()) {
            places_.push_back({&page});
            addItem(page.title);
        }
    }
    for (const HelpHit& hit : search(query)) {
        places_.push_back(hit.place);
        auto* row = new QListWidgetItem(hit.heading, this);
        row->setData(LocationRow::page_role, hit.place.page->title);
        row->setData(LocationRow::context_role, hit.context);
    }
}

void LocationList::mark(Location place) {
    const QSignalBlocker quiet(this);
    const auto row = std::ranges::find(places_, query_.empty() ? Location{place.page} : place);
    setCurrentRow(row == places_.end() ? -1 : static_cast<int>(row - places_.begin()),
                  QItemSelectionModel::ClearAndSelect);
}

void LocationList::choose_next() {
    if (count() > 0) {
        choose((currentRow() + 1) % count());
    }
}

void LocationList::choose(int row) {
    if (row >= 0) {
        emit chosen(places_[row]);
    }
}

} // namespace champion::help
