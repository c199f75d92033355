#include "desktop/ui/analyse/evaluation_bar.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/inks.h"
#include "teaching/coach/judge.h"

#include <QPainter>

namespace champion::ui {

EvaluationBar::EvaluationBar() {
    setFixedWidth(28);
    setAccessibleName(tr("Evaluation"));
    white_share_.setStartValue(0.5);
    white_share_.setEndValue(0.5);
    white_share_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&white_share_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void EvaluationBar::show_score(std::optional<analysis::Score> score, double scale,
                               Color side_to_move, Color at_bottom, Duration pace) {
    const QString label = score ? to_qt(coach::score_label(*score, side_to_move)) : QString();
    if (label == label_ && at_bottom == at_bottom_) {
        return;
    }
    label_ = label;
    at_bottom_ = at_bottom;
    setAccessibleDescription(label);
    if (score) {
        const double own = coach::standing(coach::scaled(*score, scale)) / 100;
        white_share_.stop();
        white_share_.setStartValue(white_share_.currentValue());
        white_share_.setEndValue(side_to_move == Color::white ? own : 1 - own);
        white_share_.setDuration(static_cast<int>(pace.count()));
        white_share_.start();
    }
    update();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/) {
    const ByColor<QColor> inks{QColor(white_ink), QColor(black_ink)};
    const auto share_of_bottom = [this](const QVariant& white) {
        return at_bottom_ == Color::white ? white.toDouble() : 1 - white.toDouble();
    };
    QPainter painter(this);
    if (!isEnabled()) {
        paint_tile(painter, rect(), theme().panel);
        return;
    }
    paint_tile(painter, rect(), inks[~at_bottom_], theme().line);
    const qreal boundary = height() * (1 - share_of_bottom(white_share_.currentValue()));
    painter.setClipRect(QRectF(0, boundary, width(), height()));
    paint_tile(painter, rect(), inks[at_bottom_], theme().line);
    painter.setClipping(false);
    painter.fillRect(1, height() / 2, width() - 2, 1, QColor(128, 128, 128, 170));

    const bool bottom_leads = share_of_bottom(white_share_.endValue()) >= 0.5;
    QFont font = font_for(Type::caption);
    font.setLetterSpacing(QFont::AbsoluteSpacing, -0.3);
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setPen(inks[bottom_leads ? ~at_bottom_ : at_bottom_]);
    QString figure = label_; // Which side leads is told by where it stands.
    painter.drawText(
        rect().adjusted(0, 6, 0, -6),
        static_cast<int>(Qt::AlignHCenter | (bottom_leads ? Qt::AlignBottom : Qt::AlignTop)),
        figure.remove('+').remove(u'−').replace("#0", "#"));
}

} // namespace champion::ui
