#include "desktop/ui/widgets/elided_label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace champion::ui {

ElidedLabel::ElidedLabel(Type type) : is_muted_(type == Type::small) {
    setFont(font_for(type));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ElidedLabel::set_text(const QString& text) {
    if (std::exchange(text_, text) != text) {
        setAccessibleName(text);
        update();
    }
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && fontMetrics().horizontalAdvance(text_) > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           "<p>" + text_.toHtmlEscaped(), this);
    }
    return QWidget::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(is_muted_ ? theme().muted : theme().text);
    painter.drawText(rect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(text_, Qt::ElideRight, width()));
}

} // namespace champion::ui
