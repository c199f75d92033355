// Where a move is typed. It holds the keyboard on the board's behalf: while it is empty, the cursor
// keys and the menus' shortcuts pass through it.
#pragma once

#include "desktop/ui/board/board_widget.h"

#include <QLineEdit>

namespace champion::ui {

class MoveBox : public QLineEdit {
    Q_OBJECT

public:
    explicit MoveBox(BoardWidget& board);

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void entered(const QString& move);
    void entered_nothing();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    BoardWidget& board_;
};

} // namespace champion::ui
