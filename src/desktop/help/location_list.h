// The list beside the page: all the pages, or during a search the hits with their context.
#pragma once

#include "desktop/help/search.h"

#include <QListWidget>

namespace champion::help {

class LocationList : public QListWidget {
    Q_OBJECT

public:
    explicit LocationList(QWidget* parent);

    /// An empty query lists the pages.
    void list(const HelpQuery& query);

    /// Selects the row for that place, if there is one, without choosing it.
    void mark(Location place);

    /// Goes round from the last row to the first.
    void choose_next();

    const HelpQuery& query() const { return query_; }

signals:
    void chosen(champion::help::Location place);

private:
    void choose(int row);

    HelpQuery query_;
    std::vector<Location> places_;
};

} // namespace champion::help
