#include "desktop/ui/board/accessible_board.h"

#include "activities/common/narration.h"
#include "desktop/text/qt_strings.h"

#include <QAccessibleWidget>
#include <QWindow>

namespace champion::ui {
namespace {

int cell_index(Square square) {
    return square.seen_by(Color::black).index();
}

QString remarks_on(const BoardWidget& board, Square square) {
    const Marks marks = board.marks();
    QStringList remarks;
    for (const auto& [squares, words] :
         {std::pair(marks.selected, BoardWidget::tr("picked up")),
          {marks.check, BoardWidget::tr("in check")},
          {marks.stars, BoardWidget::tr("star")},
          {marks.targets | marks.captures, BoardWidget::tr("legal move")}}) {
        if (squares.contains(square)) {
            remarks << words;
        }
    }
    return remarks.join(", ");
}

class Cell : public QAccessibleInterface,
             public QAccessibleTableCellInterface,
             public QAccessibleActionInterface {
public:
    Cell(BoardWidget& board, Square square) : board_(board), square_(square) {}

    Square square() const { return square_; }

    bool isValid() const override { return true; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return board_.window()->windowHandle(); }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(&board_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    /// Orca reads out the whole row of a cell, and so never says which square the cursor is on.
    QAccessible::Role role() const override { return QAccessible::ListItem; }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name) {
            return translated(describe_square(board_.placement(), square_));
        }
        return kind == QAccessible::Description ? remarks_on(board_, square_) : QString();
    }

    QRect rect() const override {
        const QRect area = board_.area_of(square_);
        return {board_.mapToGlobal(area.topLeft()), area.size()};
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.focused = board_.marks().cursor.contains(square_);
        state.selected = isSelected();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TableCellInterface) {
            return static_cast<QAccessibleTableCellInterface*>(this);
        }
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    bool isSelected() const override { return board_.marks().selected.contains(square_); }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return square_.column(); }
    int rowIndex() const override { return 7 - square_.row(); }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        board_.put_cursor_on(square_);
        if (action == pressAction()) {
            board_.press_at_cursor();
        }
    }

private:
    BoardWidget& board_;
    Square square_;
};

class SquareTable : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit SquareTable(BoardWidget& board)
        : QAccessibleWidget(&board, QAccessible::Table), board_(board) {}
    SquareTable(const SquareTable&) = delete;
    SquareTable& operator=(const SquareTable&) = delete;
    ~SquareTable() override {
        for (const auto& [index, id] : cells_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    /// The cells come first, and then any widget that lies over the board.
    int childCount() const override { return 64 + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= 64) {
            return QAccessibleWidget::child(index - 64);
        }
        if (!cells_.contains(index)) {
            cells_[index] = QAccessible::registerAccessibleInterface(
                new Cell(board_, Square(index).seen_by(Color::black)));
        }
        return QAccessible::accessibleInterface(cells_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* cell = dynamic_cast<const Cell*>(child)) {
            return cell_index(cell->square());
        }
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : 64 + index;
    }

    QAccessibleInterface* focusChild() const override {
        const Bitboard cursor = board_.marks().cursor;
        return cursor.any() ? child(cell_index(cursor.first())) : nullptr;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int rowCount() const override { return 8; }
    int columnCount() const override { return 8; }
    QAccessibleInterface* cellAt(int row, int column) const override {
        return Square::at(column, row) ? child(row * 8 + column) : nullptr;
    }
    QString rowDescription(int row) const override {
        return BoardWidget::tr("Rank %1").arg(8 - row);
    }
    QString columnDescription(int column) const override {
        return BoardWidget::tr("File %1").arg(QChar('a' + column));
    }

    int selectedCellCount() const override { return board_.marks().selected.count(); }
    QList<QAccessibleInterface*> selectedCells() const override {
        QList<QAccessibleInterface*> cells;
        for (const Square square : board_.marks().selected) {
            cells.append(child(cell_index(square)));
        }
        return cells;
    }

    // Whole ranks and files are never selected, and the table never changes its shape.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardWidget& board_;
    mutable std::map<int, QAccessible::Id> cells_;
};

QAccessibleInterface* as_table(const QString& /*name*/, QObject* object) {
    auto* board = qobject_cast<BoardWidget*>(object);
    return board != nullptr ? new SquareTable(*board) : nullptr;
}

void report(BoardWidget& board, Square square, QAccessible::Event kind) {
    QAccessibleEvent event(&board, kind);
    event.setChild(cell_index(square));
    QAccessible::updateAccessibility(&event);
}

} // namespace

void make_boards_accessible() {
    QAccessible::installFactory(as_table);
}

QString spoken_name(const BoardWidget& board, Square square) {
    const QString name = translated(describe_square(board.placement(), square));
    const QString remarks = remarks_on(board, square);
    return remarks.isEmpty() ? name : BoardWidget::tr("%1, %2").arg(name, remarks);
}

void report_cursor(BoardWidget& board, Square square) {
    report(board, square, QAccessible::Focus);
}

void report_changes(BoardWidget& board, const Placement& before) {
    for (const Square square : QAccessible::isActive() ? all_squares : Bitboard()) {
        if (before.at(square) != board.placement().at(square)) {
            report(board, square, QAccessible::NameChanged);
        }
    }
}

} // namespace champion::ui
