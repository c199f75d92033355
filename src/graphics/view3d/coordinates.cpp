#include "graphics/view3d/coordinates.h"

#include <QFont>
#include <cmath>
#include <map>

namespace champion::view3d {

namespace {

/// Around the origin, with y up. Letters share a baseline, and so do digits.
QPainterPath traced_glyph(char character) {
    constexpr int size = 310;
    QFont font(QStringLiteral("DejaVu Serif"));
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath path;
    path.addText(0, 0, font, QChar::fromLatin1(character));
    const double middle = file_named(character) ? 0.3 * size : 0.36 * size;
    path.translate(-path.boundingRect().center().x(), middle);
    return QTransform::fromScale(1, -1).map(path);
}

/// Tracing a glyph is slow, and a turning board asks for all of them in every frame.
const QPainterPath& glyph(char character) {
    thread_local std::map<char, QPainterPath> glyphs;
    if (!glyphs.contains(character)) {
        glyphs[character] = traced_glyph(character);
    }
    return glyphs[character];
}

} // namespace

std::vector<Sprite> coordinate_sprites(const Camera& camera, const shapes::BoardDesign& design,
                                       float turn) {
    const QTransform upright = QTransform().rotate(-90 * std::round(turn / 90));
    const QColor colour =
        QColor::fromRgbF(design.lettering.r, design.lettering.g, design.lettering.b);
    std::vector<Sprite> sprites;
    // Both `place` and `outwards` are as the viewer sees them, from the middle of the board.
    const auto label = [&](QPointF place, QPointF outwards) {
        const QPointF square = upright.map(place) + QPointF(4, 4);
        const bool names_file = upright.map(outwards).x() == 0;
        const char character = names_file ? letter_of(static_cast<File>(square.x()))
                                          : digit_of(static_cast<Rank>(square.y()));
        const QPointF on_frame = place + outwards * (0.5 + design.lettering_reach);
        const Ink ink{glyph(character).translated(on_frame * units_per_square), colour};
        sprites.push_back(inked(camera, {&ink, 1}, upright * moved_to({4, 4})));
    };
    for (int line = 0; line < 8; ++line) {
        label({line - 3.5, -3.5}, {0, -1});
        label({-3.5, line - 3.5}, {-1, 0});
    }
    return sprites;
}

} // namespace champion::view3d
