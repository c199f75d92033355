// The pictures by which a look is chosen. They may be drawn on any thread.
#pragma once

#include "desktop/ui/widgets/theme.h"
#include "graphics/view/board_view.h"

#include <QCoreApplication>

namespace champion::ui {

/// One of the choices that make a look, such as its set or its board.
using LookPart = std::string board::Look::*;

class SwatchArtist {
    Q_DECLARE_TR_FUNCTIONS(GraphicsDialog)

public:
    SwatchArtist(bool is_flat, qreal pixel_ratio) : is_flat_(is_flat), pixel_ratio_(pixel_ratio) {}

    /// The starting position.
    QImage preview(view::BoardView& view, const view::Look& look, QSize size) const;

    /// A small picture of that part of the look.
    QImage swatch(view::BoardView& view, const view::Look& look, LookPart part) const;

private:
    QImage corner_of_board(view::BoardView& view, const view::Look& look) const;
    QImage background(view::BoardView& view, const view::Look& look) const;
    QImage two_pieces(view::BoardView& view, const view::Look& look) const;
    QImage blank(const QColor& colour) const;

    bool is_flat_;
    qreal pixel_ratio_;
    Theme theme_ = theme();
};

} // namespace champion::ui
