#include "desktop/print/lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace champion::print {
namespace {

// A size in pixels is the same on every device, but is a whole number. So text is set this many
// times too large, and scaled down as it is painted.
constexpr qreal enlargement = 10;
constexpr qreal smallest_size = 1;

QFont font_of(Type type) {
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), QStringLiteral("DejaVu Sans")});
    font.setPixelSize(qRound(type.size * enlargement));
    font.setWeight(type.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Inter would turn "->" into an arrow, and a move's hyphen into a glyph that cannot be copied
    // from a PDF. Scripts that depend on shaping still get it.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Without shaping, an accent sits properly only if it is one character with its letter.
QString composed(const QString& text) {
    return text.normalized(QString::NormalizationForm_C);
}

/// At the size of the letters around them, figurines are too small to tell apart.
void enlarge_figurines(QTextLayout& layout) {
    QTextCharFormat larger;
    larger.setProperty(QTextFormat::FontPixelSize, qRound(layout.font().pixelSize() * 1.3));
    QList<QTextLayout::FormatRange> figurines;
    const QString text = layout.text();
    for (int i = 0; i < text.size(); ++i) {
        if (text[i] >= u'♔' && text[i] <= u'♙') {
            figurines.append({i, 1, larger});
        }
    }
    layout.setFormats(figurines);
}

/// Returns the height of the lines.
qreal break_lines(QTextLayout& layout, qreal width) {
    enlarge_figurines(layout);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);

    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * enlargement);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height / enlargement;
}

void paint_layout(QPainter& painter, const QTextLayout& layout, QPointF top_left, QColor ink) {
    painter.save();
    painter.translate(top_left);
    painter.scale(1 / enlargement, 1 / enlargement);
    painter.setPen(ink);
    layout.draw(&painter, {});
    painter.restore();
}

} // namespace

Lettering::Lettering(const QString& text, Type type, QSizeF room)
    : text_(composed(text)), type_(type), width_(room.width()) {
    while (!text_.isEmpty()) {
        QTextLayout layout(text_, font_of(type_));
        height_ = break_lines(layout, width_);
        if (height_ <= room.height() || type_.size <= smallest_size) {
            break;
        }
        type_.size *= 0.9;
    }
}

void Lettering::paint(QPainter& painter, QPointF top_left) const {
    QTextLayout layout(text_, font_of(type_));
    break_lines(layout, width_);
    paint_layout(painter, layout, top_left, type_.ink);
}

void paint_line(QPainter& painter, const QString& text, Type type, const QRectF& box,
                Qt::Alignment alignment) {
    if (text.isEmpty()) {
        return;
    }
    const QFont font = font_of(type);
    const QFontMetricsF metrics(font);
    const QSizeF room = box.size() * enlargement;
    QTextLayout layout(metrics.elidedText(composed(text), Qt::ElideRight, room.width()), font);
    break_lines(layout, 2 * box.width()); // Wide enough that a figurine cannot start a second line.
    const QTextLine line = layout.lineAt(0);

    // Placed by its baseline, so that a figurine does not push its line down.
    QPointF offset(0, (room.height() + metrics.capHeight()) / 2 - line.ascent());
    if (!alignment.testFlag(Qt::AlignLeft)) {
        const qreal spare = room.width() - line.naturalTextWidth();
        offset.setX(alignment.testFlag(Qt::AlignRight) ? spare : spare / 2);
    }
    paint_layout(painter, layout, box.topLeft() + offset / enlargement, type.ink);
}

void paint_rule(QPainter& painter, QPointF from, qreal length, qreal thickness, QColor ink) {
    painter.fillRect(QRectF(from.x(), from.y() - thickness / 2, length, thickness), ink);
}

} // namespace champion::print
