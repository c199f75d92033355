// Plain text on paper. Lengths in this layer are in points, whatever the device's resolution, and
// text is measured without the device, so that a preview breaks its lines where the printer will.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;

namespace champion::print {

// Only greys, so that nothing is lost in black and white.
inline constexpr QColor black_ink{0, 0, 0};
inline constexpr QColor soft_ink{90, 90, 90};
inline constexpr QColor faint_ink{175, 175, 175};

struct Type {
    qreal size = 10;
    QFont::Weight weight = QFont::Normal;
    QColor ink = black_ink;
};

inline constexpr Type label_type{7.5, QFont::DemiBold, soft_ink};

/// A paragraph that wraps to a width.
class Lettering {
public:
    /// Text that would be taller than `room` is set smaller, and is never cut short.
    Lettering(const QString& text, Type type, QSizeF room);

    qreal height() const { return height_; }
    void paint(QPainter& painter, QPointF top_left) const;

private:
    QString text_;
    Type type_;
    qreal width_;
    qreal height_ = 0;
};

/// One line, centred between the top and bottom of `box`, and ending in "…" if it does not fit.
void paint_line(QPainter& painter, const QString& text, Type type, const QRectF& box,
                Qt::Alignment alignment = Qt::AlignLeft);

/// A horizontal rule.
void paint_rule(QPainter& painter, QPointF from, qreal length, qreal thickness, QColor ink);

} // namespace champion::print
