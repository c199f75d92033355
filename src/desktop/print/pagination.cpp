#include "desktop/print/pagination.h"

#include <algorithm>

namespace champion::print {
namespace {

constexpr qreal narrowest_column = 150;
constexpr qreal section_gap = 20;
constexpr qreal smallest_outcome = 150;
constexpr qreal largest_outcome = 260;
constexpr int diagram_rows = 12; // What the starting diagram takes from the first column.
constexpr int rows_in_a_group = 5;

int columns_across(QSizeF page) {
    return std::max(1, static_cast<int>((page.width() + gutter) / (narrowest_column + gutter)));
}

/// How many rows each column should have, if `wanted` are still to be shared among them.
int column_length(int wanted, int least, QRectF room) {
    const int columns = columns_across(room.size());
    const int even = std::max((wanted + columns - 1) / columns, least);
    const auto fitting = [](qreal height) { return static_cast<int>(height / row_height) - 1; };
    // Columns that start at moves 1, 16 and 31 are easier to read than at 1, 15 and 29.
    if (const int most = fitting(room.height()); even > most) {
        return std::max(rows_in_a_group, most - most % rows_in_a_group);
    }
    const int rounded = (even + rows_in_a_group - 1) / rows_in_a_group * rows_in_a_group;
    return rounded <= fitting(room.height() - section_gap - smallest_outcome) ? rounded : even;
}

/// Fills a page with columns, from `next_row` on, and moves `next_row` past them.
PageLayout table_page(QRectF room, bool shows_start, int& next_row, int rows) {
    const int lent = shows_start ? diagram_rows : 0;
    const int length = column_length(rows - next_row + lent, std::max(lent, 1), room);
    const int columns = columns_across(room.size());
    const qreal width = (room.width() + gutter) / columns - gutter;

    PageLayout page;
    for (int i = 0; i < columns; ++i) {
        Column column{
            {i * (width + gutter), room.top(), width, (length + 1) * row_height}, next_row, length};
        if (shows_start && i == 0) {
            const int taken = std::min(diagram_rows, length + 1);
            page.start = QRectF(room.topLeft(), QSizeF(width, taken * row_height));
            column.box.setTop(page.start->bottom());
            column.rows -= taken;
        }
        if (column.rows > 0) {
            page.columns.push_back(column);
            next_row += column.rows;
        }
    }
    return page;
}

} // namespace

std::vector<PageLayout> paginate(const Contents& contents, QSizeF page_size) {
    const QRectF whole({}, page_size);
    const QRectF under_heading = whole.adjusted(0, contents.heading_height + section_gap, 0, 0);

    int next_row = 0;
    std::vector pages{table_page(under_heading, contents.shows_start, next_row, contents.rows)};
    while (next_row < contents.rows) {
        pages.push_back(table_page(whole, false, next_row, contents.rows));
    }

    QRectF outcome = whole;
    outcome.setTop(pages.back().columns.back().box.bottom() + section_gap);
    if (outcome.height() < smallest_outcome) {
        pages.emplace_back();
        outcome = whole;
    }
    outcome.setHeight(std::min({outcome.height(), largest_outcome, (whole.width() - gutter) / 2}));
    pages.back().outcome = outcome;
    return pages;
}

} // namespace champion::print
