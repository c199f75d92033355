// The list beside the page: all the pages, or during a search the hits with their context.
#pragma once

#include "desktop/help/search.h"

#include <QListWidget>

namespace champion::manual {

class PlaceList : public QListWidget {
    Q_OBJECT

public:
    explicit PlaceList(QWidget* parent);

    /// An empty query lists the pages.
    void list(const Query& query);

    /// Selects the row for that place, if there is one, without choosing it.
    void mark(Place place);

    /// Goes round from the last row to the first.
    void choose_next();

    const Query& query() const { return query_; }

signals:
    void chosen(champion::manual::Place place);

private:
    void choose(int row);

    Query query_;
    std::vector<Place> places_;
};

} // namespace champion::manual
