// The chips under the search box in Games. A plain one offers its values. One that is set names its
// value, and a click takes that away.
#pragma once

#include "activities/games/facets.h"
#include "desktop/services/games/games_host.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace champion::ui {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(services::GamesHost& host);

    void refresh();

private:
    const catalogue::Filter& filter() const { return host_.browser().search().filter; }
    void press(games::Facet facet);
    void add_typing(QMenu& menu, games::Facet facet);

    services::GamesHost& host_;
    Table<games::Facet, QPushButton*, games::all_facets.size()> chips_{};
    QPushButton* position_;
    QPushButton* selection_;
};

} // namespace champion::ui
