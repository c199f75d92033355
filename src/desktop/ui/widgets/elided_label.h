// One line of text that never makes its panel wider. If it is cut short, its tip has all of it.
#pragma once

#include "desktop/ui/widgets/theme.h"

#include <QWidget>

namespace champion::ui {

class ElidedLabel : public QWidget {
public:
    explicit ElidedLabel(Type type);

    void set_text(const QString& text);
    QSize sizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    bool is_muted_;
};

} // namespace champion::ui
