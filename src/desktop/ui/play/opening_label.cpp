#include "desktop/ui/play/opening_label.h"

#include "chess/openings/openings.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"

#include <QKeyEvent>

namespace champion::ui {

OpeningLabel::OpeningLabel() {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setFont(font_for(Type::small));
    setContentsMargins(gap, 6, gap, 4);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QLabel::linkActivated, this, &OpeningLabel::lesson_wanted);
    hide();
}

void OpeningLabel::show_opening(const Line& game) {
    const openings::Opening* opening = game.moves().empty() ? nullptr : openings::opening_of(game);
    setVisible(opening != nullptr);
    if (opening != nullptr) {
        name_ = to_qt(opening->eco + " · " + opening->name);
        lesson_ = to_qt(lesson_for(*opening));
        write();
    }
}

void OpeningLabel::write() {
    setAccessibleName(name_);
    setToolTip(lesson_.isEmpty() ? QString() : tr("Open the lesson on this opening"));
    setText(lesson_.isEmpty()
                ? name_.toHtmlEscaped()
                : QStringLiteral(R"(<a href="%1" style="color: %2; text-decoration: none">%3</a>)")
                      .arg(lesson_, theme().accent.name(), name_.toHtmlEscaped()));
}

/// Qt's own way of reaching a link by keyboard never lets Shift+Tab go again.
void OpeningLabel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) &&
        !lesson_.isEmpty()) {
        emit lesson_wanted(lesson_);
    } else {
        QLabel::keyPressEvent(event);
    }
}

void OpeningLabel::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        write();
    }
}

} // namespace champion::ui
