// Turns smooth pictures into plain mode's flat colours. The pictures have premultiplied alpha.
#pragma once

#include "activities/common/board/scene.h"
#include "graphics/view/plain_palette.h"

#include <QImage>

namespace champion::view::plain {

/// Two tones of the piece's colour, with a hard edge. Dark lines on a white piece stay black, and
/// pale ones on a black piece white.
QImage piece_in_two_tones(const QImage& piece, Color color);

/// One colour wherever the picture is at least that opaque, and nothing elsewhere.
QImage stencilled(const QImage& picture, QRgb colour, int least_alpha = 128);

/// The outermost pixels of the shape, to that depth, in another colour.
QImage outlined(QImage shape, QRgb colour, int depth);

/// Every other pixel, which stands in for being half transparent.
QImage stippled(QImage shape);

/// A mark's picture in that mark's colour, without any faint wash.
QImage mark(const QImage& picture, Bitboard Marks::* kind);

QRgb colour_of(Arrow::Meaning meaning);

} // namespace champion::view::plain
