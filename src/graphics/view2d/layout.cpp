#include "graphics/view2d/layout.h"

#include <algorithm>
#include <cmath>

namespace champion::view2d {
namespace {

constexpr qreal frame_in_squares = 0.34;
constexpr qreal margin_in_squares = 0.18;

} // namespace

Layout::Layout(QSize picture, float turn) : picture_(QPoint(), picture) {
    const int room = std::min(picture.width(), picture.height());
    const qreal squares_across = 8 + 2 * (frame_in_squares + margin_in_squares);
    const int side = std::max(1, static_cast<int>(room / squares_across));
    const int span = 8 * side;
    squares_ = QRect((picture.width() - span) / 2, (picture.height() - span) / 2, span, span);

    // QTransform turns by right angles exactly, so the squares stay on whole pixels.
    const auto quarters = static_cast<qreal>(std::lround(turn / 90) & 3);
    const QPointF middle = QRectF(squares_).center();
    board_to_picture_.translate(middle.x(), middle.y());
    board_to_picture_.scale(side, -side);
    board_to_picture_.rotate(90 * quarters);
    board_to_picture_.translate(-4, -4);
}

int Layout::frame_width() const {
    return qRound(square_side() * frame_in_squares);
}

QRect Layout::frame() const {
    return squares_.marginsAdded(QMargins() + frame_width());
}

QRect Layout::rect_of(Square square) const {
    return board_to_picture_.mapRect(QRectF(square.column(), square.row(), 1, 1)).toRect();
}

std::vector<QRect> Layout::places_of(const std::vector<Piece>& captured) const {
    const int side = square_side() * 8 / 15;
    const int gap = side / 6;
    const bool has_room = frame().left() >= side + gap;
    const bool white_is_near = is_sideways() ? pixel_at({4, 0}).x() > pixel_at({4, 8}).x()
                                             : pixel_at({4, 0}).y() > pixel_at({4, 8}).y();
    ByColor<int> placed{};
    std::vector<QRect> places;
    for (const Piece piece : captured) {
        const bool on_right = (piece.color() == Color::black) == white_is_near;
        const QRect place(on_right ? frame().right() + 1 + gap : frame().left() - gap - side,
                          squares_.top() + side * placed[piece.color()]++, side, side);
        places.push_back(has_room ? place : QRect());
    }
    return places;
}

QPointF Layout::pixel_at(board::Point point) const {
    return board_to_picture_.map(QPointF(point.x, point.y));
}

board::Point Layout::point_at(QPointF pixel) const {
    const QPointF point = board_to_picture_.inverted().map(pixel);
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

std::optional<Square> Layout::square_at(QPointF pixel) const {
    const QPointF middle(std::floor(pixel.x()) + 0.5, std::floor(pixel.y()) + 0.5);
    return board::square_under(point_at(middle));
}

} // namespace champion::view2d
