#include "graphics/view3d/edging.h"

#include <algorithm>

namespace champion::view3d {

void draw_edging(QImage& piece, Color color, int depth) {
    const bool is_black = color == Color::black;
    const QRgb ink = is_black ? qRgb(176, 176, 180) : qRgb(70, 52, 34);
    auto* const pixels = reinterpret_cast<QRgb*>(piece.bits());
    const int width = piece.width();
    const int height = piece.height();
    const auto alpha_at = [&](int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : qAlpha(pixels[y * width + x]);
    };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            QRgb& pixel = pixels[y * width + x];
            const int alpha = qAlpha(pixel);
            if (alpha == 0) {
                continue;
            }
            const int bare_above = alpha - alpha_at(x, y - depth);
            const int bare_beside =
                alpha - std::min(alpha_at(x - depth, y), alpha_at(x + depth, y));
            const int bare = std::max({bare_above, is_black ? bare_beside / 2 : bare_beside, 0});
            const int share = bare * (is_black ? 140 : 175) / alpha; // Of 256.
            const auto mixed = [&](int (*channel)(QRgb)) {
                return (channel(pixel) * (256 - share) + channel(ink) * alpha / 255 * share) / 256;
            };
            pixel = share == 0 ? pixel : qRgba(mixed(qRed), mixed(qGreen), mixed(qBlue), alpha);
        }
    }
}

} // namespace champion::view3d
