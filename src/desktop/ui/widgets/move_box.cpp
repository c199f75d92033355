#include "desktop/ui/widgets/move_box.h"

#include "desktop/ui/board/board_keys.h"

#include <QKeyEvent>

namespace champion::ui {

MoveBox::MoveBox(BoardWidget& board) : board_(board) {
    setAccessibleName(tr("Type a move"));
    setMaxLength(32);
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (!text().trimmed().isEmpty()) {
            setText(text()); // This empties its undo history, which has no limit.
            selectAll();     // If it is refused it stays to be read, and the next key replaces it.
            emit entered(text());
        } else {
            emit entered_nothing();
        }
    });
}

/// It nearly always has the focus, and must not keep a keyboard on the screen. QLineEdit answers
/// this whatever WA_InputMethodEnabled says.
QVariant MoveBox::inputMethodQuery(Qt::InputMethodQuery query) const {
    return query == Qt::ImEnabled ? QVariant(false) : QLineEdit::inputMethodQuery(query);
}

bool MoveBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && text() == selectedText()) {
        event->ignore();
        return true;
    }
    return QLineEdit::event(event);
}

void MoveBox::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        return; // Held down, it would press the clock again and again.
    }
    if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else if (text().isEmpty() && !event->matches(QKeySequence::SelectAll) &&
               event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore(); // A disabled command's shortcut, which the window explains.
    } else if (!text().isEmpty() || !use_board_key(board_, *event)) {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace champion::ui
