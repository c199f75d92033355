// A finished picture of the board, which stands in for a view that is still getting ready. It shows
// nothing new, but it knows where the squares are, so a move can already be made on it.
#pragma once

#include "graphics/view/board_view.h"

#include <QTransform>

namespace champion::view {

class Poster : public BoardView {
public:
    /// What `view`, which has that size, shows now. The bytes are for this build alone.
    static QByteArray print(const BoardView& view, QSize size, qreal pixel_ratio);

    /// Null unless the bytes are a whole poster of that size.
    static std::unique_ptr<Poster> from_bytes(QByteArrayView bytes, QSize size, qreal pixel_ratio);

    void resize(QSize /*size*/, qreal /*pixel_ratio*/) override {}
    void set_look(const Look& /*look*/) override {}
    QRegion show(const board::Scene& /*scene*/) override { return {}; }
    void paint(QPainter& painter, const QRect& part) const override;
    std::optional<Square> pick(QPointF point) const override {
        return board::square_under(board_point(point));
    }
    board::Point board_point(QPointF point) const override;
    QPointF view_point(board::Point point) const override {
        return to_view_.map(QPointF(point.x, point.y) / 8);
    }
    QImage portrait(Piece /*piece*/, int /*pixels*/) override { return {}; }

private:
    QImage picture_;
    QTransform to_view_; // From the unit square.
};

} // namespace champion::view
