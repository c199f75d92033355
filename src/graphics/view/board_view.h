// What the 2D and 3D views have in common: each draws a scene and turns a point into a square.
// Points and regions are in device-independent pixels, measured from the view's top left corner.
#pragma once

#include "activities/common/board/scene.h"
#include "graphics/view/look.h"

#include <QImage>
#include <QPointF>
#include <QRegion>
#include <QSize>
#include <optional>

class QPainter;

namespace champion::view {

class BoardView {
public:
    BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;
    virtual ~BoardView();

    /// Sets the area to fill. Call `show` again before painting or picking.
    virtual void resize(QSize size, qreal pixel_ratio) = 0;

    /// Call `show` again before painting or picking.
    virtual void set_look(const Look& look) = 0;

    /// Makes `scene` the picture, and returns the part of it that changed.
    virtual QRegion show(const board::Scene& scene) = 0;

    /// Paints every pixel of that part of the picture, the background included.
    virtual void paint(QPainter& painter, const QRect& part) const = 0;

    /// The square of the resting piece that is seen at `point`, or else the square that lies there.
    virtual std::optional<Square> pick(QPointF point) const = 0;

    /// Where `point` lies on the board's plane, which may be off the board.
    virtual board::Point board_point(QPointF point) const = 0;

    /// Where a place on the board's plane is seen.
    virtual QPointF view_point(board::Point point) const = 0;

    /// One piece of the set alone, on a transparent square of that many device pixels.
    virtual QImage portrait(Piece piece, int pixels) = 0;
};

/// All that a view's picture depends on.
struct Staging {
    Look look;
    board::Scene scene;
    QSize size;
    qreal pixel_ratio = 1;
};

/// Returns the part of the picture that changed.
QRegion stage(BoardView& view, const Staging& staging);

/// All that a view of that size shows.
QImage picture_of(const BoardView& view, QSize size, qreal pixel_ratio);

/// All that it shows once that has been staged.
QImage picture_of(BoardView& view, const Staging& staging);

} // namespace champion::view
