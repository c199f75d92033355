// The moves in numbered rows, with White's on the left and Black's on the right.
#pragma once

#include "chess/notation/move_writer.h"
#include "chess/rules/line.h"
#include "desktop/print/pagination.h"

#include <QString>

class QPainter;

namespace champion::print {

class MoveTable {
public:
    MoveTable(const Line& line, MoveStyle style);

    int rows() const { return static_cast<int>(rows_.size()); }

    /// Rows after the last move are numbered and left blank, to be filled in with a pen.
    void paint(QPainter& painter, const Column& column) const;

private:
    using Row = ByColor<QString>;

    void paint_row(QPainter& painter, int row, const QRectF& box) const;

    int first_number_;
    std::vector<Row> rows_;
};

} // namespace champion::print
