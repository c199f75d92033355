#include "graphics/view2d/moving_pieces.h"

#include "graphics/view/plain_ink.h"
#include "graphics/view2d/piece_art.h"
#include "graphics/view2d/sprite.h"

#include <QPainter>
#include <algorithm>

namespace champion::view2d {
namespace {

constexpr qreal full_lift = 0.25; // A piece any higher looks the same.
constexpr qreal full_growth = 0.12;
constexpr qreal shadow_opacity = 0.5;
constexpr QPointF shadow_offset(0.04, 0.07);

/// From 0 on the board to 1 in the hand.
qreal height_of(const board::MovingPiece& moving) {
    return std::clamp(moving.lift / full_lift, 0.0, 1.0);
}

/// On whole pixels, so that a piece stays sharp as it moves and lands exactly as it will rest.
QRect body_rect(const Layout& layout, const board::MovingPiece& moving) {
    const int side = layout.square_side();
    const QPointF corner = layout.pixel_at(moving.at) - QPointF(side, side) / 2;
    const int growth = qRound(side * height_of(moving) * full_growth / 2);
    return QRect(corner.toPoint(), QSize(side, side)) + (QMargins() + growth);
}

QRect shadow_rect(const Layout& layout, const board::MovingPiece& moving) {
    const QPointF offset = shadow_offset * layout.square_side() * height_of(moving);
    return body_rect(layout, moving).translated(offset.toPoint());
}

/// The piece's silhouette, blurred by drawing it tiny and enlarging it in steps.
QPixmap soft_silhouette(Piece piece, int pixels) {
    return sprite("shadow", static_cast<std::size_t>(piece), pixels, [&] {
        QImage shape = piece_image(piece, 16).convertToFormat(QImage::Format_Alpha8);
        for (const int side : {24, 36, pixels}) {
            shape = shape.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        return shape.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

} // namespace

void paint_moving(QPainter& painter, const Layout& layout, const board::MovingPiece& moving,
                  const std::string& set) {
    if (!moving.piece) {
        return;
    }
    const QRect body = body_rect(layout, moving);
    if (set == "plain") {
        const QImage piece = piece_image(moving.piece, body.width(), set);
        painter.drawImage(body.topLeft(),
                          moving.opacity < 1 ? view::plain::stippled(piece) : piece);
        return;
    }
    painter.save();
    if (moving.lift > 0) {
        painter.setOpacity(shadow_opacity * height_of(moving) * moving.opacity);
        painter.drawPixmap(shadow_rect(layout, moving).topLeft(),
                           soft_silhouette(moving.piece, body.width()));
    }
    painter.setOpacity(moving.opacity);
    painter.drawImage(body.topLeft(), piece_image(moving.piece, body.width(), set));
    painter.restore();
}

QRect bounds_of(const Layout& layout, const board::MovingPiece& moving) {
    return body_rect(layout, moving) | shadow_rect(layout, moving);
}

} // namespace champion::view2d
