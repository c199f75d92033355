#include "graphics/view3d/marks.h"

#include "graphics/view/star.h"

#include <QLineF>

namespace champion::view3d {

namespace {

constexpr double to_edge = units_per_square / 2;
constexpr QColor dark_edge(30, 20, 10, 130);
constexpr QColor pale_edge(255, 250, 230, 170);

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath tile(double reach) {
    return polygon(QRectF(-reach, -reach, 2 * reach, 2 * reach));
}

QPainterPath disc(double radius) {
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    return path;
}

QPainterPath with_hole(QPainterPath shape, const QPainterPath& hole) {
    shape.addPath(hole);
    return shape;
}

QPainterPath four_times_around(const QPainterPath& part) {
    QPainterPath path;
    for (const double angle : {0, 90, 180, 270}) {
        path.addPath(QTransform().rotate(angle).map(part));
    }
    return path;
}

QPainterPath corner_wedges() {
    return four_times_around(polygon({{490, 490}, {170, 490}, {490, 170}}));
}

QPainterPath corner_brackets() {
    return four_times_around(
        polygon({{490, 490}, {190, 490}, {190, 405}, {405, 405}, {405, 190}, {490, 190}}));
}

QPainterPath dashed_border() {
    QPainterPath side;
    for (const double start : {-330, -90, 150}) {
        side.addRect(start, 425, 180, 60);
    }
    return four_times_around(side);
}

QPainterPath starburst() {
    constexpr int points = 32;
    QPolygonF corners;
    for (int i = 0; i < points; ++i) {
        const double ray = i % 8 == 4 ? 660 : 520;
        corners << QLineF::fromPolar(i % 2 == 0 ? ray : 405, 360.0 * i / points).p2();
    }
    return polygon(corners);
}

QPainterPath star() {
    return polygon(QTransform().rotate(180).map(view::star_outline(400)));
}

QPainterPath rounded_frame() {
    QPainterPath path;
    path.addRoundedRect(QRectF(-480, -480, 960, 960), 170, 170);
    path.addRoundedRect(QRectF(-400, -400, 800, 800), 100, 100);
    return path;
}

QPainterPath diagonal_cross() {
    QPolygonF corners;
    for (const double angle : {45, 135, 225, 315}) {
        corners << QTransform().rotate(angle).map(QPolygonF({{58, -58}, {560, -58}, {560, 58}}));
    }
    return polygon(corners);
}

/// Along x, from the middle of the square where its last stretch starts. A knight's arrow comes
/// there from two squares along y. An arrow of danger has a barbed head and a notched tail.
QPainterPath arrow_shape(double length, bool bends, Arrow::Meaning meaning) {
    const double barb = meaning == Arrow::Meaning::danger ? 110 : 0;
    const double neck = length - 380;
    const double tail = bends ? 1700 : std::min(300.0, neck - 200);
    const QPolygonF head({{neck + barb, -85},
                          {neck - barb / 2, -250},
                          {length, 0},
                          {neck - barb / 2, 250},
                          {neck + barb, 85}});
    const QPolygonF straight({{tail, 85}, {tail + barb, 0}, {tail, -85}});
    const QPolygonF bent(
        {{85, 85}, {85, tail}, {0, tail - barb}, {-85, tail}, {-85, -15}, {-15, -85}});
    return polygon(head + (bends ? bent : straight));
}

QColor colour_of(Arrow::Meaning meaning) {
    switch (meaning) {
    case Arrow::Meaning::advice: return {35, 115, 190, 200};
    case Arrow::Meaning::danger: return {205, 40, 35, 200};
    case Arrow::Meaning::drawn: return {30, 135, 60, 205};
    case Arrow::Meaning::attention: return {238, 156, 0, 215};
    }
    return {};
}

} // namespace

const std::vector<MarkStyle>& mark_styles() {
    constexpr QColor green(28, 122, 84, 225);
    static const std::vector<MarkStyle> styles{
        {&Marks::last_move, {{tile(485), {255, 222, 80, 100}, {150, 100, 10, 170}}}},
        {&Marks::premove,
         {{tile(to_edge), {80, 110, 210, 90}}, {dashed_border(), {50, 70, 170, 235}, pale_edge}}},
        {&Marks::check,
         {{tile(to_edge), {235, 40, 25, 70}},
          {starburst(), {205, 35, 30, 195}, {255, 200, 150, 130}}}},
        {&Marks::noted, {{rounded_frame(), {255, 176, 20, 245}, {70, 35, 0, 190}}}},
        {&Marks::covered, {{diagonal_cross(), {210, 35, 30, 230}, pale_edge}}, 0.4f},
        {&Marks::circled, {{with_hole(disc(480), disc(395)), {30, 135, 60, 225}, pale_edge}}},
        {&Marks::selected,
         {{tile(to_edge), {70, 190, 130, 120}},
          {with_hole(tile(to_edge), tile(440)), green, pale_edge}}},
        {&Marks::hovered,
         {{disc(470), {255, 255, 255, 70}},
          {with_hole(disc(480), disc(425)), {255, 252, 240, 235}, dark_edge}}},
        {&Marks::stars, {{star(), {255, 200, 40}, {90, 50, 0, 230}}}},
        {&Marks::targets, {{disc(140), green, pale_edge}}},
        {&Marks::captures, {{corner_wedges(), green, pale_edge}}},
        {&Marks::cursor, {{corner_brackets(), {30, 125, 240}, {255, 255, 255, 230}}}},
    };
    return styles;
}

Sprite mark_sprite(const Camera& camera, const MarkStyle& style, Square square) {
    return inked(camera, style.inks, moved_to(board::centre_of(square)));
}

Sprite arrow_sprite(const Camera& camera, const Arrow& arrow, bool ends_at_piece) {
    if (arrow.from == arrow.to) {
        const Ink ring{with_hole(disc(480), disc(395)), colour_of(arrow.meaning), pale_edge};
        return inked(camera, {&ring, 1}, moved_to(board::centre_of(arrow.to)));
    }
    const QPoint from(arrow.from.column(), arrow.from.row());
    const QPoint step = QPoint(arrow.to.column(), arrow.to.row()) - from;
    const bool bends = std::abs(step.x() * step.y()) == 2;
    const QPoint long_leg = bends ? 2 * QPoint(step.x() / 2, step.y() / 2) : QPoint();
    const QLineF stretch(long_leg, step);
    const double length = stretch.length() * units_per_square + (ends_at_piece ? -300 : 80);
    const bool turns_right = long_leg.x() * step.y() < long_leg.y() * step.x();
    QTransform placing = moved_to(board::centre_of(arrow.from));
    placing.translate(long_leg.x() * units_per_square, long_leg.y() * units_per_square);
    placing.rotate(-stretch.angle()).scale(1, turns_right ? -1 : 1);
    const Ink ink{arrow_shape(length, bends, arrow.meaning), colour_of(arrow.meaning), pale_edge};
    return inked(camera, {&ink, 1}, placing);
}

} // namespace champion::view3d
