#include "desktop/ui/board/promotion_chooser.h"

#include "chess/notation/letters.h"
#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace champion::ui {

PromotionChooser::PromotionChooser(BoardWidget& board) : QWidget(&board), board_(board) {
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const Role role = promotion_roles[i];
        QToolButton* button = buttons_[i] = new QToolButton(this);
        button->setStyleSheet("QToolButton { border: 2px solid transparent; border-radius: 8px; }"
                              "QToolButton:hover { background: #40ffffff; }"
                              "QToolButton:focus { border-color: #f0ffffff; }");
        button->setAccessibleName(translated(name_of(role)));
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QToolButton::clicked, this, [this, role] { emit chosen(role); });
    }
    // The board may be resized, turned or changed for the other view while the choice is open.
    connect(&board, &BoardWidget::painted, this, &PromotionChooser::arrange, Qt::QueuedConnection);
    hide();
}

void PromotionChooser::offer(std::optional<Square> square, Color color) {
    if (square.has_value() != isHidden()) {
        return;
    }
    setVisible(square.has_value());
    if (square) {
        square_ = *square;
        color_ = color;
        tray_ = {};
        arrange();
        buttons_.front()->setFocus();
    } else {
        board_.setFocus();
    }
}

void PromotionChooser::arrange() {
    constexpr int padding = 8;
    const int side = std::clamp(std::min(board_.width(), board_.height()) / 7, 48, 200);
    const QPoint pawn = board_.centre_of(square_).toPoint();
    QRect tray(0, 0, 4 * side + 2 * padding, side + 2 * padding);
    const bool below = pawn.y() < board_.height() / 2;
    tray.moveCenter(pawn + QPoint(0, below ? side : -side * 3 / 2));
    tray.moveLeft(
        std::max(padding, std::min(tray.left(), board_.width() - tray.width() - padding)));
    if (isHidden() || (tray == tray_ && size() == board_.size())) {
        return;
    }
    tray_ = tray;
    setGeometry(board_.rect());
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const int icon = side - padding;
        QImage image =
            board_.portrait({color_, promotion_roles[i]}, qRound(icon * devicePixelRatioF()));
        image.setDevicePixelRatio(devicePixelRatioF());
        buttons_[i]->setIcon(QPixmap::fromImage(image));
        buttons_[i]->setIconSize({icon, icon});
        buttons_[i]->setGeometry(tray.x() + padding + static_cast<int>(i) * side,
                                 tray.y() + padding, side, side);
    }
    update();
}

void PromotionChooser::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0, 0, 0, 70));
    paint_tile(painter, tray_, dark_theme().chip.darker(135), dark_theme().accent, 2);
}

void PromotionChooser::mousePressEvent(QMouseEvent* event) {
    if (!tray_.contains(event->pos())) {
        emit dismissed();
    }
}

void PromotionChooser::keyPressEvent(QKeyEvent* event) {
    const auto role = role_lettered(event->text().toLatin1().append(' ').front());
    const auto focused = std::ranges::find(buttons_, focusWidget()) - buttons_.begin();
    const bool keypad_middle = event->key() == Qt::Key_Clear || event->key() == Qt::Key_5;
    if (role && std::ranges::count(promotion_roles, *role) > 0) {
        emit chosen(*role);
    } else if (event->key() == Qt::Key_Escape) {
        emit dismissed();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || keypad_middle) {
        emit chosen(promotion_roles[focused % promotion_roles.size()]);
    } else if (event->key() == Qt::Key_4 || event->key() == Qt::Key_6) {
        buttons_[(focused + (event->key() == Qt::Key_4 ? 3 : 1)) % buttons_.size()]->setFocus();
    }
}

} // namespace champion::ui
