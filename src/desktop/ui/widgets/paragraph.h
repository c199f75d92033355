// Plain text that asks for all the height it needs, and scrolls if a small window gives it less.
#pragma once

#include <QLabel>
#include <QScrollArea>

namespace champion::ui {

class Paragraph : public QScrollArea {
public:
    Paragraph();

    void set_text(const QString& text);

    QSize sizeHint() const override { return label_->sizeHint(); }
    QSize minimumSizeHint() const override { return {}; }
    int heightForWidth(int width) const override { return label_->heightForWidth(width); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose_scroll_bar();

    QLabel* label_;
};

} // namespace champion::ui
