#include "graphics/view2d/piece_art.h"

#include <gtest/gtest.h>

#include <QPainter>
#include <algorithm>
#include <vector>

namespace champion::view2d {
namespace {

std::vector<Piece> twelve_pieces() {
    std::vector<Piece> pieces;
    for (const Color color : both_colors) {
        for (const Role role : all_roles) {
            pieces.emplace_back(color, role);
        }
    }
    return pieces;
}

/// What a piece covers of a square 100 pixels wide.
struct Ink {
    QRect bounds;
    int area = 0;
    int lightness = 0; ///< The mean, from 0 to 255.
};

Ink ink_of(Piece piece) {
    const QImage image = piece_image(piece, 100);
    Ink ink;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 127) {
                ink.bounds |= QRect(x, y, 1, 1);
                ink.lightness += qGray(image.pixel(x, y));
                ++ink.area;
            }
        }
    }
    ink.lightness /= std::max(1, ink.area);
    return ink;
}

TEST(PieceArt, every_piece_has_art_that_keeps_clear_of_the_edges_of_its_square) {
    for (const Piece piece : twelve_pieces()) {
        const Ink ink = ink_of(piece);
        EXPECT_GT(ink.area, 1500);
        EXPECT_TRUE(QRect(4, 4, 92, 92).contains(ink.bounds));
    }
}

TEST(PieceArt, all_pieces_stand_on_one_line) {
    const int line = ink_of({Color::white, Role::king}).bounds.bottom();
    for (const Piece piece : twelve_pieces()) {
        EXPECT_EQ(ink_of(piece).bounds.bottom(), line);
    }
}

TEST(PieceArt, no_two_pieces_look_alike_even_when_tiny) {
    for (const Piece one : twelve_pieces()) {
        for (const Piece other : twelve_pieces()) {
            EXPECT_EQ(piece_image(one, 18) == piece_image(other, 18), one == other);
        }
    }
}

TEST(PieceArt, the_two_sides_share_their_outlines_and_differ_in_shade) {
    for (const Role role : all_roles) {
        const Ink white = ink_of({Color::white, role});
        const Ink black = ink_of({Color::black, role});
        EXPECT_EQ(white.bounds, black.bounds);
        EXPECT_GT(white.lightness, 2 * black.lightness);
    }
}

TEST(PieceArt, an_image_is_drawn_once_and_kept) {
    const Piece knight(Color::white, Role::knight);
    EXPECT_EQ(piece_image(knight, 64).cacheKey(), piece_image(knight, 64).cacheKey());
}

TEST(PieceArt, old_images_make_way_for_new_ones) {
    const Piece knight(Color::white, Role::knight);
    const qint64 first = piece_image(knight, 64).cacheKey();
    for (const Piece piece : twelve_pieces()) {
        piece_image(piece, 600);
    }
    EXPECT_NE(piece_image(knight, 64).cacheKey(), first);
}

TEST(PieceArt, no_piece_or_no_room_gives_no_image) {
    EXPECT_TRUE(piece_image(Piece(), 64).isNull());
    EXPECT_TRUE(piece_image({Color::white, Role::king}, 0).isNull());
}

TEST(PieceArt, a_piece_is_painted_only_where_it_is_asked_for) {
    QImage page(200, 100, QImage::Format_ARGB32_Premultiplied);
    page.fill(Qt::transparent);
    const QImage blank = page.copy(0, 0, 100, 100);
    QPainter painter(&page);
    paint_piece(painter, {Color::black, Role::queen}, QRectF(100, 0, 100, 100));
    paint_piece(painter, {Color::black, Role::king}, QRectF());
    painter.end();
    EXPECT_EQ(page.copy(0, 0, 100, 100), blank);
    EXPECT_NE(page.copy(100, 0, 100, 100), blank);
}

} // namespace
} // namespace champion::view2d
