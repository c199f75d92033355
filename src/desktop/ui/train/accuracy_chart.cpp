#include "desktop/ui/train/accuracy_chart.h"

#include "desktop/ui/widgets/figure_tile.h"
#include "desktop/ui/widgets/theme.h"

#include <QPainter>

namespace champion::ui {

AccuracyChart::AccuracyChart() {
    setMinimumHeight(56);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setAccessibleName(tr("Accuracy, game by game"));
}

void AccuracyChart::show_games(std::vector<schedule::GameReport> games) {
    games_ = std::move(games);
    QStringList figures;
    for (const schedule::GameReport& game : games_) {
        figures << percentage(game.accuracy);
    }
    setAccessibleDescription(figures.join(", "));
    update();
}

void AccuracyChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, rect(), theme().panel);
    painter.setFont(font_for(Type::small));
    painter.setPen(theme().muted);
    const QRectF plot = rect().marginsRemoved({48, gap, gap, gap});
    if (games_.empty()) {
        painter.drawText(rect().marginsRemoved({gap, 0, gap, 0}),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Review a game against the computer, and it appears here."));
        return;
    }
    for (const int level : {0, 50, 100}) {
        const qreal y = qRound(plot.bottom() - plot.height() * level / 100);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().line);
        painter.drawText(QRectF(0, y - 8, plot.left() - 6, 16), Qt::AlignRight | Qt::AlignVCenter,
                         percentage(level));
    }
    const qreal step = plot.width() / schedule::Practice::recent;
    qreal x = plot.left();
    for (const schedule::GameReport& game : games_) {
        const qreal tall = plot.height() * game.accuracy / 100;
        painter.fillRect(QRectF(x + 2, plot.bottom() - tall, step - 4, tall), theme().accent);
        x += step;
    }
}

} // namespace champion::ui
