#include "desktop/print/move_table.h"

#include "desktop/print/lettering.h"
#include "desktop/print/wording.h"

#include <QPainter>

namespace champion::print {
namespace {

constexpr Type move_type{9.5};
constexpr Type number_type{8, QFont::Medium, soft_ink};
constexpr Type unused_number_type{8, QFont::Normal, faint_ink};
constexpr QColor number_shade{240, 240, 240};
constexpr qreal number_width = 27;
constexpr qreal cell_padding = 6;

QRectF cell_of(Color side, const QRectF& row) {
    const qreal width = (row.width() - number_width) / 2;
    const qreal left = row.left() + number_width + (side == Color::white ? 0 : width);
    return {left + cell_padding, row.top(), width - cell_padding, row.height()};
}

} // namespace

MoveTable::MoveTable(const Line& line, MoveStyle style)
    : first_number_(line.start().move_number()) {
    Position position = line.start();
    if (position.turn() == Color::black && !line.moves().empty()) {
        rows_.emplace_back()[Color::white] = QStringLiteral("…");
    }
    for (const Move move : line.moves()) {
        if (position.turn() == Color::white) {
            rows_.emplace_back();
        }
        rows_.back()[position.turn()] = QString::fromStdString(write_move(position, move, style));
        position = position.after_move_or_pass(move);
    }
}

void MoveTable::paint(QPainter& painter, const Column& column) const {
    const QRectF titles(column.box.topLeft(), QSizeF(column.box.width(), row_height));
    const QRectF body = column.box.adjusted(0, row_height, 0, 0);
    painter.fillRect(QRectF(body.topLeft(), QSizeF(number_width, body.height())), number_shade);
    painter.setPen(QPen(faint_ink, 0.3, Qt::SolidLine, Qt::FlatCap));
    const qreal divide = cell_of(Color::white, body).right();
    painter.drawLine(QLineF(divide, body.top(), divide, body.bottom()));

    for (const Color side : both_colors) {
        paint_line(painter, Wording::side(side), label_type, cell_of(side, titles));
    }
    for (int i = 0; i < column.rows; ++i) {
        paint_row(painter, column.first_row + i, titles.translated(0, (i + 1) * row_height));
    }
    paint_rule(painter, body.topLeft(), body.width(), 0.8, black_ink);
    paint_rule(painter, body.bottomLeft(), body.width(), 0.8, black_ink);
}

void MoveTable::paint_row(QPainter& painter, int row, const QRectF& box) const {
    const int number = first_number_ + row;
    const bool is_used = row < rows();
    paint_line(painter, QString::number(number), is_used ? number_type : unused_number_type,
               {box.topLeft(), QSizeF(number_width - 5, box.height())}, Qt::AlignRight);
    if (is_used) {
        for (const Color side : both_colors) {
            paint_line(painter, rows_[row][side], move_type, cell_of(side, box));
        }
    }
    // A darker rule after every fifth move leads the eye across.
    const bool ends_group = number % 5 == 0;
    paint_rule(painter, box.bottomLeft(), box.width(), ends_group ? 0.5 : 0.3,
               ends_group ? soft_ink : faint_ink);
}

} // namespace champion::print
