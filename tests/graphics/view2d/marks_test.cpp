#include "screen.h"

#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <set>
#include <vector>

namespace champion::view2d {
namespace {

constexpr std::array every_mark{&Marks::last_move, &Marks::selected, &Marks::targets,
                                &Marks::captures,  &Marks::check,    &Marks::hovered,
                                &Marks::cursor,    &Marks::premove};

/// Where brightness changes sharply: the shapes in a picture, whatever their colours.
std::vector<int> edges_in(const QImage& image) {
    std::vector<int> edges;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x) {
            if (std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(x - 1, y))) > 15) {
                edges.push_back(y * image.width() + x);
            }
        }
    }
    return edges;
}

TEST(FlatMarks, each_has_a_shape_of_its_own_on_light_and_dark_squares) {
    for (const Square square : {"e4"_sq, "d4"_sq}) {
        Screen screen;
        std::set<std::vector<int>> shapes;
        for (const auto mark : every_mark) {
            board::Scene scene;
            scene.marks.*mark = square;
            screen.show(scene);
            const std::vector<int> shape = edges_in(screen.pixels_of(square));
            EXPECT_GT(shape.size(), 20U);
            shapes.insert(shape);
        }
        EXPECT_EQ(shapes.size(), every_mark.size());
    }
}

TEST(FlatMarks, each_repaints_its_own_square_and_no_other) {
    for (const auto mark : every_mark) {
        Screen screen;
        board::Scene scene;
        screen.show(scene);
        scene.marks.*mark = "c6"_sq;
        EXPECT_EQ(screen.show(scene), QRegion(screen.rect_of("c6"_sq).toRect()));
        EXPECT_EQ(screen.pixels(), picture_of(scene));
    }
}

TEST(FlatMarks, a_warning_arrow_is_broken_and_advice_is_solid) {
    const auto has_gaps = [](Arrow::Meaning meaning) {
        Screen screen;
        screen.show({.marks = {.arrows = {{"a4"_sq, "h4"_sq, meaning}}}});
        const QImage passed = screen.pixels_of("d4"_sq);
        return !edges_in(passed.copy(0, passed.height() / 2, passed.width(), 1)).empty();
    };
    EXPECT_TRUE(has_gaps(Arrow::Meaning::danger));
    EXPECT_FALSE(has_gaps(Arrow::Meaning::advice));
}

TEST(FlatMarks, the_arrow_of_a_knight_goes_the_long_way_and_then_turns) {
    Screen screen;
    screen.show({.marks = {.arrows = {{"g1"_sq, "f3"_sq}}}});
    EXPECT_FALSE(edges_in(screen.pixels_of("g3"_sq)).empty());
    EXPECT_TRUE(edges_in(screen.pixels_of("f2"_sq)).empty());
}

TEST(FlatMarks, an_arrow_from_a_square_to_itself_rings_it) {
    Screen screen;
    screen.show({.marks = {.arrows = {{"e4"_sq, "e4"_sq}}}});
    EXPECT_FALSE(edges_in(screen.pixels_of("e4"_sq)).empty());
}

} // namespace
} // namespace champion::view2d
