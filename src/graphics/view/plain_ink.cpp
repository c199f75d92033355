#include "graphics/view/plain_ink.h"

#include <algorithm>

namespace champion::view::plain {
namespace {

/// `recolour` is given each pixel, and its column and row.
QImage recoloured(QImage image, const auto& recolour) {
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            row[x] = recolour(row[x], x, y);
        }
    }
    return image;
}

} // namespace

QImage piece_in_two_tones(const QImage& piece, Color color) {
    return recoloured(piece, [&](QRgb pixel, int /*x*/, int /*y*/) -> QRgb {
        if (qAlpha(pixel) < 128) {
            return 0;
        }
        const int grey = qGray(qUnpremultiply(pixel));
        if (color == Color::white) {
            const QRgb unlit = grey > 125 ? white_shade : black_piece;
            return grey > 188 ? white_piece : unlit;
        }
        const QRgb lit = grey > 130 ? white_piece : black_shine;
        return grey > 62 ? lit : black_piece;
    });
}

QImage stencilled(const QImage& picture, QRgb colour, int least_alpha) {
    return recoloured(picture, [&](QRgb pixel, int /*x*/, int /*y*/) {
        return qAlpha(pixel) >= least_alpha ? colour : 0;
    });
}

QImage outlined(QImage shape, QRgb colour, int depth) {
    const QImage whole = shape;
    const auto is_outside = [&](int x, int y) {
        return !whole.valid(x, y) || whole.pixel(x, y) == 0;
    };
    return recoloured(std::move(shape), [&](QRgb pixel, int x, int y) {
        for (int step = 1; pixel != 0 && step <= depth; ++step) {
            if (is_outside(x - step, y) || is_outside(x + step, y) || is_outside(x, y - step) ||
                is_outside(x, y + step)) {
                return colour;
            }
        }
        return pixel;
    });
}

QImage stippled(QImage shape) {
    return recoloured(std::move(shape),
                      [](QRgb pixel, int x, int y) { return (x + y) % 2 == 0 ? pixel : 0; });
}

QImage mark(const QImage& picture, Bitboard Marks::* kind) {
    using Ink = std::pair<Bitboard Marks::*, QRgb>;
    constexpr std::array inks{Ink{&Marks::last_move, last_move}, Ink{&Marks::selected, selected},
                              Ink{&Marks::targets, target},      Ink{&Marks::captures, target},
                              Ink{&Marks::check, check},         Ink{&Marks::hovered, hovered},
                              Ink{&Marks::cursor, cursor},       Ink{&Marks::premove, premove},
                              Ink{&Marks::noted, noted},         Ink{&Marks::covered, covered},
                              Ink{&Marks::circled, drawn},       Ink{&Marks::stars, noted}};
    const QImage shape = stencilled(picture, std::ranges::find(inks, kind, &Ink::first)->second,
                                    kind == &Marks::last_move ? 40 : 170);
    return kind == &Marks::last_move || kind == &Marks::noted || kind == &Marks::stars
               ? outlined(shape, dark_edge, 1)
               : shape;
}

QRgb colour_of(Arrow::Meaning meaning) {
    return Table<Arrow::Meaning, QRgb, 4>{advice, danger, drawn, noted}[meaning];
}

} // namespace champion::view::plain
