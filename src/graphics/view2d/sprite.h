// Small pictures that are drawn once and then stamped on the board.
#pragma once

#include <QImage>
#include <QPixmap>
#include <QPixmapCache>
#include <concepts>
#include <cstddef>

namespace champion::view2d {

/// Sprite `number` of a `family` at that size. `draw` makes it, unless Qt's cache has it.
QPixmap sprite(const char* family, std::size_t number, int pixels, std::invocable auto draw) {
    const QString key = QStringLiteral("view2d %1 %2 %3").arg(family).arg(number).arg(pixels);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(draw());
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace champion::view2d
