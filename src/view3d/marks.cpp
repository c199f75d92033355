#include "view3d/marks.h"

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

/// Along x from the origin. An arrow of danger has a barbed head and a notched tail.
QPainterPath arrow_shape(double length, board::Arrow::Meaning meaning) {
    const double barb = meaning == board::Arrow::Meaning::danger ? 110 : 0;
    const double neck = length - 380;
    const double tail = std::min(300.0, neck - 200);
    return polygon({{tail + barb, 0},
                    {tail, -85},
                    {neck + barb, -85},
                    {neck - barb / 2, -250},
                    {length, 0},
                    {neck - barb / 2, 250},
                    {neck + barb, 85},
                    {tail, 85}});
}

} // namespace

const std::vector<MarkStyle>& mark_styles() {
    using board::Marks;
    constexpr QColor green(28, 122, 84, 225);
    static const std::vector<MarkStyle> styles{
        {&Marks::last_move, {{tile(485), {255, 222, 80, 100}, {150, 100, 10, 170}}}},
        {&Marks::premove,
         {{tile(to_edge), {80, 110, 210, 90}}, {dashed_border(), {50, 70, 170, 235}, pale_edge}}},
        {&Marks::check,
         {{tile(to_edge), {235, 40, 25, 70}},
          {starburst(), {205, 35, 30, 195}, {255, 200, 150, 130}}}},
        {&Marks::selected,
         {{disc(480), {70, 190, 130, 120}}, {with_hole(disc(485), disc(425)), green, pale_edge}}},
        {&Marks::hovered,
         {{tile(to_edge), {255, 255, 255, 50}},
          {with_hole(tile(to_edge), tile(450)), {255, 252, 240, 235}, dark_edge}}},
        {&Marks::targets, {{disc(140), green, pale_edge}}},
        {&Marks::captures, {{corner_wedges(), green, pale_edge}}},
        {&Marks::cursor, {{corner_brackets(), {30, 125, 240}, {255, 255, 255, 230}}}},
    };
    return styles;
}

Sprite mark_sprite(const Camera& camera, const MarkStyle& style, Square square) {
    return inked(camera, style.inks, moved_to(board::centre_of(square)));
}

Sprite arrow_sprite(const Camera& camera, const board::Arrow& arrow, bool ends_at_piece) {
    const QLineF line(arrow.from.column(), arrow.from.row(), arrow.to.column(), arrow.to.row());
    const double length = line.length() * units_per_square + (ends_at_piece ? -300 : 80);
    const bool warns = arrow.meaning == board::Arrow::Meaning::danger;
    const Ink ink{arrow_shape(length, arrow.meaning),
                  warns ? QColor(205, 40, 35, 200) : QColor(35, 115, 190, 200), pale_edge};
    return inked(camera, {&ink, 1}, moved_to(board::centre_of(arrow.from)).rotate(-line.angle()));
}

} // namespace champion::view3d
