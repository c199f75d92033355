#include "desktop/ui/widgets/paragraph.h"

#include "desktop/ui/widgets/controls.h"

namespace champion::ui {
namespace {

/// A label breaks lines only between words, and a path can be wider than the panel.
QString breakable(const QString& text) {
    constexpr int longest_run = 20;
    QString result;
    int run = 0;
    for (const QChar c : text) {
        run = c.isSpace() ? 0 : run + 1;
        if (run > longest_run && !c.isLowSurrogate() && !c.isMark()) {
            result += QChar(0x200b);
            run = longest_run - 4;
        }
        result += c;
    }
    return result;
}

} // namespace

Paragraph::Paragraph() : label_(plain_label()) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(label_);
    label_->setAlignment(Qt::AlignTop);
    label_->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Paragraph::set_text(const QString& text) {
    label_->setText(breakable(text));
    heights_.clear();
    updateGeometry();
    choose_scroll_bar();
}

int Paragraph::heightForWidth(int width) const {
    return heights_.contains(width) ? heights_[width]
                                    : heights_[width] = label_->heightForWidth(width);
}

void Paragraph::resizeEvent(QResizeEvent* event) {
    choose_scroll_bar();
    QScrollArea::resizeEvent(event);
}

/// Left to itself, a bar that has once come narrows the text, and so goes on being needed.
void Paragraph::choose_scroll_bar() {
    setVerticalScrollBarPolicy(heightForWidth(width()) > height() ? Qt::ScrollBarAlwaysOn
                                                                  : Qt::ScrollBarAlwaysOff);
}

} // namespace champion::ui
