// The colours of the flat board's marks, as 0xAARRGGBB.
#pragma once

#include <QColor>

namespace champion::view2d::palette {

constexpr QColor argb(QRgb value) {
    return {qRed(value), qGreen(value), qBlue(value), qAlpha(value)};
}

inline constexpr QColor bevel = argb(0x30ffe0b8);

inline constexpr QColor last_move_wash = argb(0x70f2cf3c);
inline constexpr QColor last_move_line = argb(0xa07a5410);
inline constexpr QColor selected_wash = argb(0x8868bd90);
inline constexpr QColor selected_line = argb(0xff1f6249);
inline constexpr QColor target = argb(0xb81a5842);
inline constexpr QColor hovered_wash = argb(0x60ffffff);
inline constexpr QColor hovered_line = argb(0xe0ffffff);
inline constexpr QColor check_glow = argb(0xf0ff4a30);
inline constexpr QColor check_fringe = argb(0x00ff4a30);
inline constexpr QColor check_rays = argb(0xb0c4161c);
inline constexpr QColor premove_wash = argb(0x9878b0f0);
inline constexpr QColor premove_line = argb(0xff214c86);
inline constexpr QColor cursor = argb(0xffffffff);
inline constexpr QColor cursor_edge = argb(0xff14202a);
inline constexpr QColor noted = argb(0xffffb014);
inline constexpr QColor star = argb(0xffffc828);
inline constexpr QColor noted_edge = argb(0xd0462300);
inline constexpr QColor drawn = argb(0xd81e873c);
inline constexpr QColor attention = argb(0xe0ee9c00);
inline constexpr QColor advice = argb(0xd82373be);
inline constexpr QColor danger = argb(0xd8cc2f2a);
inline constexpr QColor arrow_edge = argb(0x90fff8e8);

} // namespace champion::view2d::palette
