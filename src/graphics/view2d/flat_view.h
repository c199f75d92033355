// The board seen from straight above. It needs no OpenGL.
#pragma once

#include "graphics/view/board_view.h"
#include "graphics/view2d/layout.h"

namespace champion::view2d {

/// Keeps a finished picture in device pixels, and redraws only the part that a new scene changes.
class FlatView : public view::BoardView {
public:
    void resize(QSize size, qreal pixel_ratio) override;
    void set_look(const view::Look& look) override;
    QRegion show(const board::Scene& scene) override;
    void paint(QPainter& painter, const QRect& part) const override;

    std::optional<Square> pick(QPointF point) const override;
    board::Point board_point(QPointF point) const override;
    QPointF view_point(board::Point point) const override;

    QImage portrait(Piece piece, int pixels) override;

private:
    void redraw(const QRegion& pixels);
    void paint_captured(QPainter& painter, const QRegion& pixels) const;
    QRegion in_view_units(const QRegion& pixels) const;

    view::Look look_;
    std::string set_ = "classic";
    QSize size_;
    qreal pixel_ratio_ = 1;
    Layout layout_;
    board::Scene scene_;
    QImage backdrop_; ///< Null from a change of size or look until the next scene.
    QImage picture_;
};

} // namespace champion::view2d
