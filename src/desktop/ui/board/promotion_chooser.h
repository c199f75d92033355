// The four pieces that a pawn may become, laid over the board beside it.
#pragma once

#include "desktop/ui/board/board_widget.h"

#include <QToolButton>

namespace champion::ui {

class PromotionChooser : public QWidget {
    Q_OBJECT

public:
    /// It covers the whole board, so that a click anywhere else takes the pawn back.
    explicit PromotionChooser(BoardWidget& board);

    /// Hides it if there is no square.
    void offer(std::optional<Square> square, Color color);

signals:
    void chosen(champion::Role role);
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    BoardWidget& board_;
    std::array<QToolButton*, promotion_roles.size()> buttons_{};
    Square square_;
    Color color_ = Color::white;
    QRect tray_;
};

} // namespace champion::ui
