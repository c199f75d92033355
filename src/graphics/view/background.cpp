#include "graphics/view/background.h"

#include "core/base/random.h"
#include "graphics/view/plain_palette.h"

#include <QPainter>

namespace champion::view {
namespace {

/// A surface in a pool of light, which dims towards the edges of the view.
struct Cloth {
    std::string_view name;
    QRgb lit;
    QRgb dim;
    int nap; // In shades. Even a smooth surface has a little, to hide the steps between them.
};

constexpr std::array cloths{
    Cloth{"felt", 0x4a786b, 0x1d3432, 16}, Cloth{"claret", 0x7c3640, 0x33161c, 16},
    Cloth{"study", 0x4a3020, 0x160e0a, 6}, Cloth{"light", 0xf0ede6, 0xc8c4bb, 4},
    Cloth{"dark", 0x3a4046, 0x15181b, 4}};

QImage draw_cloth(const Cloth& cloth, QSize size) {
    std::array<QRgb, 256> shades{}; // By the square of the distance from the pool's middle.
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const double way = (static_cast<double>(i) / 256 + 0.2) / 1.3;
        const auto mixed = [&](int (*channel)(QRgb)) {
            return qRound(
                std::lerp(channel(cloth.lit), channel(cloth.dim), way * way * (3 - 2 * way)));
        };
        shades[i] = qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
    }
    QImage image(size, QImage::Format_RGB32);
    Random random(0);
    const double step = 1.0 / size.width();
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        const double down = static_cast<double>(y) / size.height() - 0.52;
        for (int x = 0; x < size.width(); ++x) {
            const double across = x * step - 0.48;
            const auto nap = static_cast<int>((random.next() & 0xff) * cloth.nap >> 8);
            row[x] = shades[std::min(static_cast<int>(450 * (across * across + down * down)) + nap,
                                     255)];
        }
    }
    return image;
}

/// It covers the view without being squeezed, and is dimmed a little so that the board stands out.
QImage draw_picture(const QImage& picture, QSize size) {
    QRect part(QPoint(), size.scaled(picture.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    part.moveCenter(picture.rect().center());
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::darkGray);
    QPainter painter(&image);
    painter.drawImage(
        0, 0, picture.copy(part).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.fillRect(image.rect(), QColor(0, 0, 0, 40));
    painter.end();
    return image;
}

} // namespace

std::vector<board::Choice> backgrounds() {
    return {{"felt", phrase("Look", "Green felt")}, {"claret", phrase("Look", "Claret felt")},
            {"study", phrase("Look", "A study")},   {"light", phrase("Look", "Plain light")},
            {"dark", phrase("Look", "Plain dark")}, {"picture", phrase("Look", "My picture")}};
}

QImage draw_background(const Look& look, QSize size) {
    if (look.plain || size.isEmpty()) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(plain::background);
        return image;
    }
    if (look.background == "picture" && !look.own_picture.isNull()) {
        return draw_picture(look.own_picture, size);
    }
    return draw_cloth(board::named(cloths, look.background), size);
}

} // namespace champion::view
