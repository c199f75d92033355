#include "view2d/piece_art.h"

#include <QCache>
#include <QPainter>
#include <QSvgRenderer>
#include <mutex>
#include <utility>

namespace champion::view2d {
namespace {

/// Room for several whole sets at the size of a full-screen board on a 4K display.
constexpr qsizetype most_cached_bytes = qsizetype{12} << 20;

QString drawing_of(Piece piece) {
    static constexpr ByColor<const char*> colors{"white", "black"};
    static constexpr ByRole<const char*> roles{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return QStringLiteral(":/pieces/classic/%1-%2.svg")
        .arg(colors[piece.color()], roles[piece.role()]);
}

QImage rasterised(Piece piece, int pixels) {
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint_piece(painter, piece, image.rect());
    painter.end();
    return image;
}

} // namespace

QImage piece_image(Piece piece, int pixels) {
    if (!piece || pixels <= 0) {
        return {};
    }
    static std::mutex mutex;
    static QCache<std::pair<std::size_t, int>, QImage> cache(most_cached_bytes);

    const std::scoped_lock lock(mutex);
    const std::pair key{static_cast<std::size_t>(piece), pixels};
    if (const QImage* kept = cache.object(key)) {
        return *kept;
    }
    QImage image = rasterised(piece, pixels);
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void paint_piece(QPainter& painter, Piece piece, const QRectF& square) {
    // QSvgRenderer would take an empty rectangle to mean the whole page.
    if (piece && !square.isEmpty()) {
        QSvgRenderer(drawing_of(piece)).render(&painter, square);
    }
}

} // namespace champion::view2d
