// What every view promises, tried on both, in all four rotations and at three scale factors.

#include "graphics/view/plain_palette.h"
#include "graphics/view/poster.h"
#include "graphics/view2d/flat_view.h"
#include "graphics/view3d/solid_view.h"

#include <gmock/gmock.h>

#include <QLineF>
#include <QPainter>
#include <set>

namespace champion::view {
namespace {

using board::Scene;

constexpr QSize view_size(482, 390);
constexpr std::array quarter_turns{0.0f, 90.0f, 180.0f, 270.0f};
constexpr std::array kinds_of_mark{&Marks::last_move, &Marks::selected, &Marks::targets,
                                   &Marks::captures,  &Marks::check,    &Marks::hovered,
                                   &Marks::cursor,    &Marks::premove,  &Marks::noted,
                                   &Marks::covered,   &Marks::circled};

struct Display {
    bool solid = false;
    int percent = 100;
};

std::ostream& operator<<(std::ostream& out, const Display& display) {
    return out << (display.solid ? "solid_at_" : "flat_at_") << display.percent;
}

/// The area in which two pictures differ plainly, in squares a tenth of their height across.
double squares_that_differ(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        const auto* first = reinterpret_cast<const QRgb*>(one.constScanLine(y));
        const auto* second = reinterpret_cast<const QRgb*>(other.constScanLine(y));
        if (std::equal(first, first + one.width(), second)) {
            continue;
        }
        for (int x = 0; x < one.width(); ++x) {
            const int gap = std::abs(qRed(first[x]) - qRed(second[x])) +
                            std::abs(qGreen(first[x]) - qGreen(second[x])) +
                            std::abs(qBlue(first[x]) - qBlue(second[x]));
            count += gap > 30 ? 1 : 0;
        }
    }
    return count * 100.0 / (one.height() * one.height());
}

/// A move from pick-up to capture, with everything else that a scene can change on the way.
std::vector<Scene> scenes_of_a_move(float turn) {
    Scene scene{.resting = Placement::starting(), .viewpoint = {.turn = turn}};
    std::vector<Scene> scenes{scene};
    const Piece knight = scene.resting.remove("g1"_sq);
    scene.marks = {
        .selected = "g1"_sq, .targets = Bitboard("f3"_sq) | "h3"_sq, .captures = "e7"_sq};
    for (const board::Point at : {board::Point{6.5f, 0.5f}, {5.3f, 2.6f}, {8.7f, -0.4f}, {40, 4}}) {
        scene.moving = {{knight, at, 0.3f}};
        scene.marks.hovered = board::square_under(at).value_or("a1"_sq);
        scenes.push_back(scene);
    }
    scene.moving = {{scene.resting.remove("e7"_sq), {4.5f, 6.5f}, 0, 0.5f}, {knight, {4.6f, 6.3f}}};
    scenes.push_back(scene);
    scene.moving.clear();
    scene.captured = {Piece(Color::black, Role::pawn)};
    scene.resting.set("e7"_sq, knight);
    scene.marks = {.last_move = "e7"_sq, .check = "e8"_sq, .cursor = "h1"_sq, .premove = "a7"_sq};
    scene.marks.arrows = {{"d8"_sq, "e7"_sq, Arrow::Meaning::danger}, {"c1"_sq, "h6"_sq}};
    scenes.push_back(scene);
    scene.coordinates = false;
    scenes.push_back(scene);
    return scenes;
}

class EveryView : public testing::TestWithParam<Display> {
protected:
    void SetUp() override {
        view = new_view();
        ASSERT_TRUE(view) << "These tests need a display with OpenGL 3.3, such as Xvfb's.";
    }

    static std::unique_ptr<BoardView> new_view() {
        std::unique_ptr<BoardView> made = std::make_unique<view2d::FlatView>();
        if (GetParam().solid) {
            made = view3d::SolidView::create();
        }
        if (made) {
            made->resize(view_size, GetParam().percent / 100.0);
        }
        return made;
    }

    static QImage blank_screen() {
        const qreal ratio = GetParam().percent / 100.0;
        QImage screen(view_size * ratio, QImage::Format_RGB32);
        screen.setDevicePixelRatio(ratio);
        screen.fill(Qt::magenta);
        return screen;
    }

    static QImage whole_picture(const BoardView& of) {
        QImage screen = blank_screen();
        QPainter painter(&screen);
        of.paint(painter, {QPoint(), view_size});
        painter.end();
        return screen;
    }

    QImage picture_of(const Scene& scene) const {
        view->show(scene);
        return whole_picture(*view);
    }

    QPointF seen_at(Square square) const { return view->view_point(board::centre_of(square)); }

    std::unique_ptr<BoardView> view;
};

TEST_P(EveryView, all_64_squares_are_picked_when_empty_and_when_full) {
    Placement full;
    for (const Square square : all_squares) {
        full.set(square, Piece(square.is_light() ? Color::white : Color::black, Role::pawn));
    }
    for (const float turn : quarter_turns) {
        for (const Placement& placement : {Placement(), full}) {
            view->show({.resting = placement, .viewpoint = {.turn = turn}});
            for (const Square square : all_squares) {
                EXPECT_EQ(view->pick(seen_at(square)), square) << square.name() << " at " << turn;
            }
            EXPECT_EQ(view->pick({1, 1}), std::nullopt);
        }
    }
}

TEST_P(EveryView, each_quarter_turn_takes_whites_side_from_the_bottom_to_the_right_and_on_round) {
    for (const float turn : quarter_turns) {
        view->show({.viewpoint = {.turn = turn}});
        const QLineF to_white(view->view_point({4, 4}), view->view_point({4, 0}));
        EXPECT_NEAR(std::remainder(to_white.angle() - (turn - 90), 360), 0, 0.1);
    }
}

TEST_P(EveryView, board_point_undoes_view_point_on_the_board_and_off_it) {
    for (const float turn : quarter_turns) {
        view->show({.viewpoint = {.turn = turn}});
        for (const board::Point point : {board::Point{0, 0}, {8, 8}, {2.3f, 6.9f}, {-1.5f, 9}}) {
            const board::Point found = view->board_point(view->view_point(point));
            EXPECT_NEAR(found.x, point.x, 0.001);
            EXPECT_NEAR(found.y, point.y, 0.001);
        }
    }
}

TEST_P(EveryView, show_reports_every_pixel_that_changed) {
    QImage screen = blank_screen();
    for (const float turn : quarter_turns) {
        for (const Scene& scene : scenes_of_a_move(turn)) {
            const QRegion changed = view->show(scene);
            QPainter painter(&screen);
            for (const QRect& part : changed) {
                painter.setClipRect(part);
                view->paint(painter, part);
            }
            painter.end();
            ASSERT_EQ(screen, whole_picture(*view));
            EXPECT_TRUE(view->show(scene).isEmpty());
        }
    }
}

TEST_P(EveryView, a_picture_reached_by_small_changes_equals_one_drawn_afresh) {
    const std::unique_ptr<BoardView> fresh = new_view();
    for (const float turn : quarter_turns) {
        for (const Scene& scene : scenes_of_a_move(turn)) {
            view->show(scene);
        }
        fresh->show(scenes_of_a_move(turn).back()); // A new turn keeps nothing of the last.
        ASSERT_EQ(whole_picture(*view), whole_picture(*fresh));
    }
}

TEST_P(EveryView, every_mark_is_visible_on_both_colours_of_square_and_around_a_king) {
    for (const float turn : quarter_turns) {
        Scene plain{.viewpoint = {.turn = turn}};
        plain.resting.set("d5"_sq, Piece(Color::black, Role::king));
        plain.resting.set("f4"_sq, Piece(Color::white, Role::king));
        const QImage unmarked = picture_of(plain);
        for (const auto kind : kinds_of_mark) {
            const Bitboard occupied =
                kind == &Marks::targets ? Bitboard() : plain.resting.occupied();
            for (const Square square : occupied | "b2"_sq | "g2"_sq) {
                Scene marked = plain;
                marked.marks.*kind = square;
                EXPECT_GT(squares_that_differ(picture_of(marked), unmarked), 0.02) << square.name();
            }
        }
        plain.marks.arrows = {{"d4"_sq, "d5"_sq}};
        EXPECT_GT(squares_that_differ(picture_of(plain), unmarked), 0.02);
    }
}

TEST_P(EveryView, plain_mode_uses_only_its_few_colours_whatever_is_shown) {
    view->set_look({{.board = "marble", .background = "study", .plain = true}});
    std::vector<Scene> scenes = scenes_of_a_move(90);
    scenes.front().marks = {.noted = "a3"_sq, .covered = "b3"_sq, .circled = "c3"_sq};
    scenes.front().looked_at = "e2"_sq;
    scenes.push_back({.resting = Placement::starting(), .viewpoint = {30, 40, 1, true}});
    for (const Scene& scene : scenes) {
        const QImage picture = picture_of(scene);
        const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
        const std::set<QRgb> used(first, first + picture.sizeInBytes() / 4);
        ASSERT_THAT(used, testing::IsSubsetOf(plain::colors));
    }
}

TEST_P(EveryView, a_poster_looks_and_is_picked_like_the_view_that_it_was_printed_from) {
    const qreal ratio = GetParam().percent / 100.0;
    const QImage picture = picture_of({.viewpoint = {.turn = 90}});
    const QByteArray bytes = Poster::print(*view, view_size, ratio);
    const auto poster = Poster::from_bytes(bytes, view_size, ratio);
    EXPECT_EQ(whole_picture(*poster), picture);
    for (const Square square : all_squares) {
        EXPECT_EQ(poster->pick(seen_at(square)), square);
    }
    EXPECT_FALSE(Poster::from_bytes(bytes.chopped(1), view_size, ratio));
}

TEST_P(EveryView, a_portrait_is_the_piece_alone_on_a_transparent_square) {
    for (const Role role : all_roles) {
        const QImage white = view->portrait(Piece(Color::white, role), 96);
        ASSERT_EQ(white.size(), QSize(96, 96));
        EXPECT_EQ(qAlpha(white.pixel(2, 2)), 0);
        EXPECT_EQ(qAlpha(white.pixel(48, 76)), 255);
        EXPECT_NE(white, view->portrait(Piece(Color::black, role), 96));
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryView,
                         testing::Values(Display{false, 100}, Display{false, 150},
                                         Display{false, 200}, Display{true, 100},
                                         Display{true, 150}, Display{true, 200}));

} // namespace
} // namespace champion::view
