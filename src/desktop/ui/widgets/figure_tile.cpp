#include "desktop/ui/widgets/figure_tile.h"

#include "desktop/ui/widgets/controls.h"

#include <QPainter>

namespace champion::ui {

FigureTile::FigureTile()
    : caption_(plain_label({}, Type::caption)),
      figure_(plain_label({}, Type::title)),
      detail_(plain_label({}, Type::small)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap, 8, gap, 8);
    column->setSpacing(1);
    caption_->setWordWrap(false);
    for (QLabel* label : {caption_, figure_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->addWidget(label);
    }
    column->addStretch();
}

void FigureTile::show_figure(const QString& caption, const QString& figure, const QString& detail) {
    whole_caption_ = caption;
    resizeEvent(nullptr);
    figure_->setText(figure);
    detail_->setText(detail);
}

void FigureTile::resizeEvent(QResizeEvent* /*event*/) {
    caption_->setText(
        caption_->fontMetrics().elidedText(whole_caption_, Qt::ElideRight, width() - 2 * gap));
}

void FigureTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, rect(), theme().raised);
}

QString percentage(std::optional<double> value) {
    return value ? FigureTile::tr("%1%", "A percentage").arg(qRound(*value)) : QStringLiteral("–");
}

} // namespace champion::ui
