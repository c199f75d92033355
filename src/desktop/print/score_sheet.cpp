#include "desktop/print/score_sheet.h"

#include "desktop/print/figures.h"
#include "desktop/print/heading.h"
#include "desktop/print/move_table.h"

#include <QPainter>
#include <algorithm>

namespace champion::print {
namespace {

constexpr qreal footer_height = 26;
constexpr Type footer_type{8, QFont::Normal, soft_ink};

/// On paper with less room than this, everything is printed smaller.
constexpr qreal least_extent = 400;

/// The room inside the margins.
struct Room {
    QPointF corner; ///< In points, from that of the printable area.
    qreal reduction;
    QSizeF size; ///< Before the reduction.
};

Room room_in(const QPageLayout& layout) {
    const QRectF paper = layout.fullRect(QPageLayout::Point);
    const QRectF paintable = layout.paintRect(QPageLayout::Point);
    const qreal margin = std::min(paper.width(), paper.height()) * 0.075;
    const QRectF room = paper.adjusted(margin, margin, -margin, -margin)
                            .intersected(paper - layout.margins(QPageLayout::Point));
    const qreal reduction =
        std::clamp(std::min(room.width(), room.height()) / least_extent, 0.01, 1.0);
    return {room.topLeft() - paintable.topLeft(), reduction,
            (room.size() / reduction).expandedTo({least_extent, least_extent})};
}

/// The players are named on every page, in case the pages are parted.
void paint_footer(QPainter& painter, const Wording& wording, int page, int pages, QSizeF body) {
    const QRectF line(0, body.height() + footer_height - 10, body.width(), 10);
    paint_line(painter, wording.pairing(), footer_type, line.adjusted(0, 0, -100, 0));
    paint_line(painter, Wording::page_number(page, pages), footer_type, line, Qt::AlignRight);
}

void paint_score_sheet(const PageWriter& writer, const Sheet& sheet) {
    const Room room = room_in(writer.layout);
    const QSizeF body = room.size - QSizeF(0, footer_height);

    const Line line = sheet.game.tree.line_to(sheet.last);
    const Wording wording(sheet);
    const Heading heading(wording, body);
    const MoveTable table(line, sheet.style);
    // With no moves, the one diagram at the end shows the start as well.
    const bool shows_start = line.start() != Position() && table.rows() > 0;
    const std::vector<PageLayout> pages =
        paginate({heading.height(), shows_start, table.rows()}, body);

    const int count = static_cast<int>(pages.size());
    writer.write(count, [&](QPainter& painter, int number) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setLayoutDirection(Qt::LeftToRight);
        painter.translate(room.corner);
        painter.scale(room.reduction, room.reduction);
        const PageLayout& page = pages[number - 1];
        if (number == 1) {
            heading.paint(painter);
        }
        if (page.start) {
            paint_start(painter, line.start(), *page.start);
        }
        for (const Column& column : page.columns) {
            table.paint(painter, column);
        }
        if (page.outcome) {
            paint_outcome(painter, wording, line, *page.outcome);
        }
        paint_footer(painter, wording, number, count, body);
    });
}

} // namespace

Printout printout_of(const Sheet& sheet) {
    return {Wording(sheet).pairing(),
            [sheet](const PageWriter& writer) { paint_score_sheet(writer, sheet); }};
}

} // namespace champion::print
