// The sidebar of Games: the user's own games, the collections, and the file that is open.
#pragma once

#include "desktop/services/games/games_host.h"

#include <QListWidget>

namespace champion::ui {

struct NamedShelf {
    std::optional<games::Shelf> shelf; ///< Empty for a heading.
    QString name;
    std::size_t games = 0;
    bool is_insights = false; ///< It shows Insights on the shelf, in place of its list.

    bool operator==(const NamedShelf&) const = default;
};

/// In the order of the sidebar.
std::vector<NamedShelf> shelves_of(const services::GamesHost& host,
                                   const catalogue::Overview& library);

class ShelfList : public QListWidget {
    Q_OBJECT

public:
    ShelfList(services::GamesHost& host, const services::LibraryHost& library);

    void refresh();

private:
    services::GamesHost& host_;
    const services::LibraryHost& library_;
    std::vector<NamedShelf> rows_;
};

} // namespace champion::ui
