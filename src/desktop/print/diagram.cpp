#include "desktop/print/diagram.h"

#include "desktop/print/lettering.h"
#include "graphics/view2d/piece_art.h"

#include <QPainter>

namespace champion::print {
namespace {

constexpr QColor dark_square_ink{198, 198, 198};
constexpr Type coordinate_type{7.5, QFont::Normal, soft_ink};
constexpr qreal coordinate_room = 13;
constexpr qreal frame_thickness = 1;

QRectF place_of(Square square, const QRectF& board) {
    const qreal side = board.width() / 8;
    return {board.left() + square.column() * side, board.top() + (7 - square.row()) * side, side,
            side};
}

void paint_coordinates(QPainter& painter, const QRectF& board) {
    for (int i = 0; i < 8; ++i) {
        const Square square = *Square::at(i, i);
        const QRectF place = place_of(square, board);
        paint_line(painter, QChar(letter_of(square.file())), coordinate_type,
                   {place.left(), board.bottom() + 2, place.width(), coordinate_room - 2},
                   Qt::AlignHCenter);
        paint_line(painter, QChar(digit_of(square.rank())), coordinate_type,
                   {board.left() - coordinate_room, place.top(), coordinate_room, place.height()});
    }
}

} // namespace

void paint_diagram(QPainter& painter, const Placement& placement, const QRectF& box) {
    const QRectF board =
        box.adjusted(coordinate_room, frame_thickness, -frame_thickness, -coordinate_room);
    for (const Square square : all_squares) {
        if (!square.is_light()) {
            painter.fillRect(place_of(square, board), dark_square_ink);
        }
    }
    for (const Square square : placement.occupied()) {
        view2d::paint_piece(painter, placement.at(square), place_of(square, board));
    }
    painter.setPen(QPen(black_ink, frame_thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board);
    paint_coordinates(painter, board);
}

} // namespace champion::print
