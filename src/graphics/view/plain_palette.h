// The colours of plain mode, for poor displays, remote desktops and low vision. Every pixel that
// either view paints in that mode is one of these, so nothing is blended or smoothed.
#pragma once

#include <QRgb>
#include <array>

namespace champion::view::plain {

inline constexpr QRgb white_piece = 0xffffffff;
inline constexpr QRgb white_shade = 0xffa0a0a0; ///< The side of a white piece that is unlit.
inline constexpr QRgb black_piece = 0xff000000;
inline constexpr QRgb black_shine = 0xff484848; ///< The side of a black piece that is lit.
inline constexpr QRgb light_square = 0xffe0cc98;
inline constexpr QRgb dark_square = 0xff987048;
inline constexpr QRgb frame = 0xff402818;
inline constexpr QRgb background = 0xff587078;
inline constexpr QRgb last_move = 0xfff8e020;
inline constexpr QRgb selected = 0xff005828;
inline constexpr QRgb drawn = 0xff20c050; ///< The user's arrows and circles.
inline constexpr QRgb danger = 0xffe00000;
inline constexpr QRgb advice = 0xff0058e0;
inline constexpr QRgb noted = 0xffff9800;

// A solid piece is outlined in the other side's colour.
inline constexpr QRgb white_outline = black_piece;
inline constexpr QRgb black_outline = white_piece;
inline constexpr QRgb dark_edge = black_piece;

inline constexpr QRgb lettering = white_piece;
inline constexpr QRgb target = selected;
inline constexpr QRgb hovered = white_piece;
inline constexpr QRgb check = danger;
inline constexpr QRgb covered = danger;
inline constexpr QRgb premove = advice;
inline constexpr QRgb cursor = advice;

inline constexpr std::array colors{white_piece, white_shade, black_piece, black_shine, light_square,
                                   dark_square, frame,       background,  last_move,   selected,
                                   drawn,       danger,      advice,      noted};
static_assert(colors.size() <= 16);

} // namespace champion::view::plain
