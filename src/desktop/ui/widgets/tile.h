// A rounded box with a column of widgets in it.
#pragma once

#include "desktop/ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QWidget>

namespace champion::ui {

class Tile : public QWidget {
public:
    explicit Tile(QColor Theme::* fill = &Theme::panel)
        : fill_(fill), column_(new QVBoxLayout(this)) {
        column_->setContentsMargins(panel_margin, gap, panel_margin, gap);
        column_->setSpacing(6);
    }

    QVBoxLayout& column() const { return *column_; }

    void set_fill(QColor Theme::* fill) {
        fill_ = fill;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paint_tile(painter, rect(), theme().*fill_);
    }

private:
    QColor Theme::* fill_;
    QVBoxLayout* column_;
};

} // namespace champion::ui
