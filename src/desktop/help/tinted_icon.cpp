#include "desktop/help/tinted_icon.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <utility>

namespace champion::help {
namespace {

constexpr float disabled_opacity = 0.35f;

/// Draws on demand, so that no size or scale factor has to be guessed beforehand.
class TintedDrawing : public QIconEngine {
public:
    TintedDrawing(QString file, QColor color) : file_(std::move(file)), color_(color) {}

    QIconEngine* clone() const override { return new TintedDrawing(file_, color_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        if (size.isEmpty()) {
            return {};
        }
        QColor tint = color_;
        tint.setAlphaF(color_.alphaF() * (mode == QIcon::Disabled ? disabled_opacity : 1));

        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer drawing(file_);
        drawing.setAspectRatioMode(Qt::KeepAspectRatio);
        drawing.render(&painter, picture.rect());
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), tint);
        painter.end();
        return picture;
    }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        const qreal scale = painter->device()->devicePixelRatioF();
        painter->drawPixmap(box, pixmap(box.size() * scale, mode, state));
    }

private:
    QString file_;
    QColor color_;
};

} // namespace

QIcon tinted_icon(const QString& name, QColor color) {
    const QString file = QStringLiteral(":/icons/%1.svg").arg(name);
    return QFile::exists(file) ? QIcon(new TintedDrawing(file, color)) : QIcon();
}

} // namespace champion::help
