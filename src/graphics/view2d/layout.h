// Where the flat board lies in its picture. Every measure is in device pixels, and every edge of a
// square falls between two of them, which is what keeps the board crisp at any scale factor.
#pragma once

#include "activities/common/board/scene.h"

#include <QRect>
#include <QTransform>

namespace champion::view2d {

class Layout {
public:
    Layout() = default;

    /// The largest board that fits `picture`, turned by the quarter nearest to `turn` degrees.
    Layout(QSize picture, float turn);

    QRect picture() const { return picture_; }
    QRect squares() const { return squares_; }
    QRect frame() const;
    int square_side() const { return squares_.width() / 8; }
    int frame_width() const;

    QRect rect_of(Square square) const;
    QPointF pixel_at(board::Point point) const;
    board::Point point_at(QPointF pixel) const;

    /// The square that covers `pixel`. As with any rectangle, its top and left edges belong to it.
    std::optional<Square> square_at(QPointF pixel) const;

    /// Where each captured piece stands beside the frame. All are empty if there is no room.
    std::vector<QRect> places_of(const std::vector<Piece>& captured) const;

    /// Whether the board is turned so that White and Black sit to the left and right.
    bool is_sideways() const { return board_to_picture_.m11() == 0; }

    bool operator==(const Layout&) const = default;

private:
    QRect picture_;
    QRect squares_;
    QTransform board_to_picture_;
};

} // namespace champion::view2d
