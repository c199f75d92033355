// The flat pieces, for the board and for anything else that shows one: lists, buttons, printing.
#pragma once

#include "chess/rules/piece.h"

#include <QImage>
#include <QRectF>
#include <string>

class QPainter;

namespace champion::view2d {

/// The piece on a transparent square of that many pixels, or a null image if there is no piece or
/// no room. Recent images are kept, so asking again costs nothing. Any thread may ask.
/// The set "plain" is the classic one in flat black and white.
QImage piece_image(Piece piece, int pixels, const std::string& set = "classic");

/// For when the board's size changes, and those that are kept will not be asked for again.
void forget_piece_images();

/// Draws the piece as vectors, as it would stand on a square that filled `square`.
void paint_piece(QPainter& painter, Piece piece, const QRectF& square);

} // namespace champion::view2d
