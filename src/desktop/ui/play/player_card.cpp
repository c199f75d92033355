#include "desktop/ui/play/player_card.h"

#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"
#include "graphics/view2d/piece_art.h"

#include <QPainter>

namespace champion::ui {
namespace {

constexpr int card_height = 64;
constexpr int tray_height = 22;
constexpr int text_left = 46;

/// Inter's figures differ in width, so each gets a cell of its own and the timer does not shiver.
int cell_width(const QFontMetrics& metrics, QChar c) {
    return metrics.horizontalAdvance(c.isDigit() ? QChar('0') : c);
}

} // namespace

QString timer_text(Duration time, bool with_tenths) {
    const auto seconds = static_cast<long long>(time / 1s);
    if (with_tenths) {
        return timer_text(time) + '.' + QString::number(time % 1s / 100ms);
    }
    return seconds < 3600 ? QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60)
                          : QString::asprintf("%lld:%02lld:%02lld", seconds / 3600,
                                              seconds / 60 % 60, seconds % 60);
}

PlayerCard::PlayerCard(QWidget* parent) : QWidget(parent) {
    setFixedHeight(card_height);
    next_change_.setSingleShot(true);
    next_change_.setTimerType(Qt::PreciseTimer);
    connect(&next_change_, &QTimer::timeout, this, &PlayerCard::tick);
}

void PlayerCard::show_player(const PlayerFacts& facts, const Clock& clock) {
    if (facts != facts_) {
        facts_ = facts;
        setFixedHeight(card_height + (facts.captures.empty() ? 0 : tray_height));
        setAccessibleName(tr("%1, %2").arg(facts.name, translated(name_of(facts.color))));
        update();
    }
    clock_ = clock;
    tick();
}

void PlayerCard::tick() {
    const Instant now = current_instant();
    const Duration reading = clock_.reading(facts_.color, now);
    is_short_ = clock_.counts_down && reading < Clock::scramble;
    if (const QString time = timer_text(reading, is_short_); time != time_) {
        const bool same_width = time.size() == time_.size();
        time_ = time;
        setAccessibleDescription(tr("%1. Time: %2").arg(facts_.status, time));
        update(same_width ? timer_area() : rect());
    }
    if (const auto change = clock_.next_change(now); change && clock_.runs_for(facts_.color)) {
        next_change_.start(*change - now);
    } else {
        next_change_.stop();
    }
}

void PlayerCard::mousePressEvent(QMouseEvent* /*event*/) {
    emit clicked();
}

QRect PlayerCard::timer_area() const {
    const QFontMetrics metrics(font_for(Type::timer));
    int total = 0;
    for (const QChar c : time_) {
        total += cell_width(metrics, c);
    }
    return {width() - panel_margin - total, 12, total, card_height - 24};
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, rect(), theme().raised,
               facts_.is_to_move ? theme().accent : Qt::transparent, 1.5);

    painter.setPen(QPen(theme().muted, 1));
    painter.setBrush(facts_.color == Color::white ? QColor(0xf3eee0) : QColor(0x101112));
    painter.drawEllipse(QPointF(26, card_height / 2.0), 9.5, 9.5);

    const int room = timer_area().left() - text_left - 8;
    const auto write = [&](const QString& text, Type type, const QColor& colour, int baseline) {
        painter.setFont(font_for(type));
        painter.setPen(colour);
        painter.drawText(text_left, baseline,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room));
    };
    write(facts_.name, Type::strong, theme().text, 28);
    write(facts_.status, Type::small, facts_.is_to_move ? theme().accent : theme().muted, 47);
    paint_timer(painter);
    paint_captures(painter,
                   {panel_margin, card_height - 8, width() - 2 * panel_margin, tray_height});
}

void PlayerCard::paint_timer(QPainter& painter) const {
    painter.setFont(font_for(Type::timer));
    const QColor& usual = facts_.is_to_move ? theme().text : theme().muted;
    painter.setPen(is_short_ ? theme().warning : usual);
    QRect cell = timer_area();
    for (const QChar c : time_) {
        cell.setWidth(cell_width(painter.fontMetrics(), c));
        painter.drawText(cell, Qt::AlignCenter, c);
        cell.translate(cell.width(), 0);
    }
}

void PlayerCard::paint_captures(QPainter& painter, QRect area) const {
    const std::vector<Role>& roles = facts_.captures;
    if (roles.empty()) {
        return;
    }
    // Pieces of one kind overlap, and all close up if there are very many.
    constexpr int side = 20;
    std::vector<qreal> offsets{0};
    for (std::size_t i = 1; i < roles.size(); ++i) {
        offsets.push_back(offsets.back() + (roles[i] == roles[i - 1] ? 9 : 17));
    }
    const qreal squeeze = std::min(1.0, (area.width() - side - 44) / std::max(offsets.back(), 1.0));
    const QRectF chip(area.x(), area.y(), offsets.back() * squeeze + side + 6, area.height());
    paint_tile(painter, chip, theme().chip);
    for (std::size_t i = 0; i < roles.size(); ++i) {
        const QRect place(area.x() + 3 + qRound(offsets[i] * squeeze), area.y() + 1, side, side);
        painter.drawImage(place, view2d::piece_image({~facts_.color, roles[i]},
                                                     qRound(side * devicePixelRatioF())));
    }
    if (facts_.lead > 0) {
        painter.setFont(font_for(Type::small));
        painter.setPen(theme().muted);
        area.setLeft(qRound(chip.right()) + 8);
        painter.drawText(area, Qt::AlignVCenter, QString("+%1").arg(facts_.lead));
    }
}

} // namespace champion::ui
