#include "graphics/view2d/piece_art.h"

#include "graphics/view/plain_ink.h"

#include <QCache>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>
#include <mutex>
#include <utility>

namespace champion::view2d {
namespace {

struct Kept {
    /// Room for several whole sets at the size of a full-screen board on a 4K display.
    static constexpr qsizetype most_bytes = qsizetype{12} << 20;

    std::mutex mutex;
    QCache<QString, QImage> images{most_bytes};
};

Kept& kept() {
    static Kept one;
    return one;
}

QByteArray drawing_of(Piece piece, const std::string& set) {
    static constexpr ByColor<const char*> colors{"white", "black"};
    static constexpr ByRole<const char*> roles{"pawn", "knight", "bishop", "rook", "queen", "king"};
    QFile file(QStringLiteral(":/pieces/%1/%2-%3.svg")
                   .arg(set.c_str(), colors[piece.color()], roles[piece.role()]));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage rasterised(const QByteArray& drawing, int pixels) {
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(drawing).render(&painter, image.rect());
    painter.end();
    return image;
}

QImage plain_piece(Piece piece, int pixels) {
    const char* fill = piece.color() == Color::white ? "#fff" : "#000";
    return view::plain::piece_in_two_tones(
        rasterised(drawing_of(piece, "classic").replace("url(#body)", fill), pixels),
        piece.color());
}

} // namespace

QImage piece_image(Piece piece, int pixels, const std::string& set) {
    if (!piece || pixels <= 0) {
        return {};
    }
    const std::scoped_lock lock(kept().mutex);
    const QString key = QStringLiteral("%1 %2 %3")
                            .arg(set.c_str())
                            .arg(static_cast<std::size_t>(piece))
                            .arg(pixels);
    if (const QImage* found = kept().images.object(key)) {
        return *found;
    }
    QImage image =
        set == "plain" ? plain_piece(piece, pixels) : rasterised(drawing_of(piece, set), pixels);
    kept().images.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void forget_piece_images() {
    const std::scoped_lock lock(kept().mutex);
    kept().images.clear();
}

void paint_piece(QPainter& painter, Piece piece, const QRectF& square) {
    // QSvgRenderer would take an empty rectangle to mean the whole page.
    if (piece && !square.isEmpty()) {
        QSvgRenderer(drawing_of(piece, "classic")).render(&painter, square);
    }
}

} // namespace champion::view2d
