#include "desktop/ui/widgets/confetti.h"

#include "core/base/random.h"
#include "desktop/ui/widgets/theme.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>
#include <cmath>

namespace champion::ui {
namespace {

class Confetti : public QWidget {
public:
    explicit Confetti(QWidget& over) : QWidget(&over) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(over.rect());
        fall_.setStartValue(0.0);
        fall_.setEndValue(1.0);
        fall_.setDuration(1800);
        connect(&fall_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        connect(&fall_, &QVariantAnimation::finished, this, &QObject::deleteLater);
        fall_.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int scraps = 60;
        const std::array colours{theme().accent, theme().advice, theme().inaccuracy,
                                 theme().warning};
        const double time = fall_.currentValue().toDouble();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(1.0, 4 * (1 - time)));
        Random random(1); // So that each frame draws the same scraps.
        for (int scrap = 0; scrap < scraps; ++scrap) {
            const double speed = 0.6 + random.fraction() / 2;
            const double phase = 6 * random.fraction();
            const double across = random.fraction() * width() + 14 * std::sin(7 * time + phase);
            const double down = (speed * time - random.fraction() / 4) * height();
            painter.setTransform(
                QTransform::fromTranslate(across, down).rotateRadians(phase + 9 * time * speed));
            painter.fillRect(QRectF(-4, -2, 8, 4), random.pick(colours));
        }
    }

private:
    QVariantAnimation fall_;
};

} // namespace

void shower_confetti(QWidget& over) {
    (new Confetti(over))->show();
}

} // namespace champion::ui
