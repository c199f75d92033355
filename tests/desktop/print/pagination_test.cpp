#include "desktop/print/pagination.h"

#include <gtest/gtest.h>

namespace champion::print {
namespace {

std::vector<QRectF> boxes_on(const PageLayout& page) {
    std::vector<QRectF> boxes;
    boxes.reserve(page.columns.size() + 2);
    for (const Column& column : page.columns) {
        boxes.push_back(column.box);
    }
    for (const auto& figure : {page.start, page.outcome}) {
        if (figure) {
            boxes.push_back(*figure);
        }
    }
    return boxes;
}

void expect_apart_and_within(const std::vector<QRectF>& boxes, const QRectF& room) {
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const QRectF box = boxes[i].adjusted(0.01, 0.01, -0.01, -0.01);
        EXPECT_TRUE(room.contains(box));
        for (std::size_t other = 0; other < i; ++other) {
            EXPECT_FALSE(box.intersects(boxes[other]));
        }
    }
}

void expect_sound_pages(const Contents& contents, QSizeF size) {
    const std::vector<PageLayout> pages = paginate(contents, size);
    QRectF room(0, contents.heading_height, size.width(), size.height() - contents.heading_height);
    int next_row = 0;
    for (const PageLayout& page : pages) {
        expect_apart_and_within(boxes_on(page), room);
        room.setTop(0);
        for (const Column& column : page.columns) {
            EXPECT_EQ(column.first_row, next_row);
            next_row += column.rows;
        }
    }
    EXPECT_GE(next_row, contents.rows);
    EXPECT_EQ(pages.front().start.has_value(), contents.shows_start);
    EXPECT_TRUE(pages.back().outcome);
}

TEST(Pagination, GivesEveryRowOnePlaceAndLetsNothingOverlapOrLeaveThePage) {
    for (const QSizeF size : {QSizeF(506, 727), QSizeF(753, 480), QSizeF(400, 374)}) {
        for (int rows = 0; rows <= 300 && !HasFailure(); ++rows) {
            SCOPED_TRACE(rows);
            expect_sound_pages({120, false, rows}, size);
            expect_sound_pages({200, true, rows}, size);
        }
    }
}

TEST(Pagination, FitsAGameOfSeventyMovesOnOneSheetOfA4) {
    EXPECT_EQ(paginate({120, false, 70}, {506, 727}).size(), 1);
}

} // namespace
} // namespace champion::print
