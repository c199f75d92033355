// Plain text that asks for all the height it needs, and scrolls if a small window gives it less.
#pragma once

#include <QLabel>
#include <QScrollArea>
#include <map>

namespace champion::ui {

class Paragraph : public QScrollArea {
public:
    Paragraph();

    void set_text(const QString& text);

    QSize sizeHint() const override { return label_->sizeHint(); }
    QSize minimumSizeHint() const override { return {}; }
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choose_scroll_bar();

    QLabel* label_;
    mutable std::map<int, int> heights_; // By width. A layout asks again and again.
};

} // namespace champion::ui
