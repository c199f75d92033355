// Where everything goes: which rows of moves in which column of which page, and the two diagrams.
#pragma once

#include <QRectF>
#include <optional>
#include <vector>

namespace champion::print {

inline constexpr qreal gutter = 16;
inline constexpr qreal row_height = 15.5;

/// A row of titles, and under it that many rows of moves.
struct Column {
    QRectF box;
    int first_row;
    int rows;
};

struct PageLayout {
    std::optional<QRectF> start; ///< The starting diagram, with a row for its caption.
    std::vector<Column> columns;
    std::optional<QRectF> outcome;
};

struct Contents {
    qreal heading_height = 0;
    bool shows_start = false;
    int rows = 0;
};

/// The last columns are of even length, and so may run on into blank rows.
std::vector<PageLayout> paginate(const Contents& contents, QSizeF page_size);

} // namespace champion::print
