// The top of the first page: the event, the occasion, and a box for each player.
#pragma once

#include "desktop/print/lettering.h"
#include "desktop/print/wording.h"

namespace champion::print {

class Heading {
public:
    /// However long the names are, it leaves room on such a page for some moves.
    Heading(const Wording& wording, QSizeF page);

    qreal height() const { return players_top() + players_height(); }
    void paint(QPainter& painter) const;

private:
    struct Player {
        Lettering name;
        Lettering details;
        QString points;
    };

    qreal box_width() const;
    qreal players_top() const;
    qreal players_height() const;
    Player player(const Wording& wording, Color color) const;
    void paint_player(QPainter& painter, Color color, const QRectF& box) const;

    QSizeF page_;
    Lettering title_;
    Lettering occasion_;
    ByColor<Player> players_;
};

} // namespace champion::print
