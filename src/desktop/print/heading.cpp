#include "desktop/print/heading.h"

#include "desktop/print/pagination.h"

#include <QPainter>
#include <algorithm>

namespace champion::print {
namespace {

constexpr Type title_type{20, QFont::Bold};
constexpr Type occasion_type{9.5, QFont::Normal, soft_ink};
constexpr Type name_type{13, QFont::DemiBold};
constexpr Type details_type{8.5, QFont::Normal, soft_ink};
constexpr Type points_type{20, QFont::DemiBold};

constexpr qreal box_padding = 10;
constexpr qreal points_width = 40;
constexpr qreal side_label_height = 9;
constexpr qreal least_name_height = 16; // Room to write in a name that is not known.
constexpr qreal line_gap = 4;

} // namespace

Heading::Heading(const Wording& wording, QSizeF page)
    : page_(page),
      title_(wording.title(), title_type, {page.width(), page.height() * 0.11}),
      occasion_(wording.occasion(), occasion_type, {page.width(), page.height() * 0.06}),
      players_{player(wording, Color::white), player(wording, Color::black)} {}

void Heading::paint(QPainter& painter) const {
    title_.paint(painter, {0, 0});
    occasion_.paint(painter, {0, title_.height() + line_gap});
    const QRectF box(0, players_top(), box_width(), players_height());
    paint_player(painter, Color::white, box);
    paint_player(painter, Color::black, box.translated(box_width() + gutter, 0));
}

qreal Heading::box_width() const {
    return (page_.width() - gutter) / 2;
}

qreal Heading::players_top() const {
    return title_.height() + line_gap + occasion_.height() + 14;
}

qreal Heading::players_height() const {
    qreal tallest = 0;
    for (const Player& player : players_) {
        const qreal details = player.details.height();
        tallest = std::max(tallest, std::max(player.name.height(), least_name_height) +
                                        (details > 0 ? line_gap + details : 0));
    }
    return 2 * box_padding + side_label_height + line_gap + tallest;
}

Heading::Player Heading::player(const Wording& wording, Color color) const {
    const qreal width = box_width() - points_width - 2 * box_padding;
    return {{wording.player(color), name_type, {width, page_.height() * 0.14}},
            {wording.player_details(color), details_type, {width, 2.5 * details_type.size}},
            wording.points(color)};
}

void Heading::paint_player(QPainter& painter, Color color, const QRectF& box) const {
    const Player& player = players_[color];
    const QRectF points(box.right() - points_width, box.top(), points_width, box.height());
    painter.setPen(QPen(faint_ink, 0.5));
    painter.drawLine(points.topLeft(), points.bottomLeft());
    painter.setPen(QPen(black_ink, 0.7));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 4, 4);
    paint_line(painter, player.points, points_type, points, Qt::AlignHCenter);

    const QRectF inside = box.adjusted(box_padding, box_padding, -points_width, -box_padding);
    const QRectF disc(inside.topLeft(), QSizeF(side_label_height, side_label_height));
    painter.setBrush(color == Color::white ? Qt::white : Qt::black);
    painter.drawEllipse(disc.adjusted(0.5, 0.5, -0.5, -0.5));
    paint_line(painter, Wording::side(color), label_type,
               {disc.topRight() + QPointF(line_gap, 0), QPointF(inside.right(), disc.bottom())});

    player.name.paint(painter, disc.bottomLeft() + QPointF(0, line_gap));
    player.details.paint(painter, inside.bottomLeft() - QPointF(0, player.details.height()));
}

} // namespace champion::print
