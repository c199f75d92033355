#include "desktop/ui/analyse/verdict_badge.h"

#include "chess/game/glyphs.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/inks.h"

#include <QPainter>

namespace champion::ui {

VerdictBadge::VerdictBadge(BoardWidget& board) : QWidget(&board), board_(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&board, &BoardWidget::painted, this, &VerdictBadge::follow_square,
            Qt::QueuedConnection);
    hide();
}

void VerdictBadge::show_verdict(std::optional<std::uint8_t> glyph, Square square) {
    if (glyph && (glyph != glyph_ || square != square_)) {
        glyph_ = *glyph;
        square_ = square;
        setAccessibleName(translated(glyph_numbered(glyph_)->meaning));
        update();
    }
    setVisible(glyph.has_value());
    follow_square();
}

void VerdictBadge::follow_square() {
    if (!isHidden()) {
        const QRect square = board_.area_of(square_);
        const int side = std::clamp(square.width() * 2 / 5, 20, 64);
        setGeometry(square.right() - side * 3 / 4, std::max(square.top() - side / 4, 0), side,
                    side);
    }
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(ink_of_verdict(glyph_, light_theme())); // Its dark inks carry white letters.
    painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
    QFont font = font_for(Type::strong);
    font.setPixelSize(height() * 11 / 20);
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    painter.drawText(rect(), Qt::AlignCenter, to_qt(glyph_numbered(glyph_)->sign));
}

} // namespace champion::ui
