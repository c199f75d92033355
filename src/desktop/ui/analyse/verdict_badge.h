// The "!" or "?" of the last move, on the corner of the square where it landed.
#pragma once

#include "desktop/ui/board/board_widget.h"

namespace champion::ui {

class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBadge(BoardWidget& board);

    /// `glyph` is its number in PGN. With none, it hides.
    void show_verdict(std::optional<std::uint8_t> glyph, Square square);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow_square();

    BoardWidget& board_;
    std::uint8_t glyph_ = 0;
    Square square_{};
};

} // namespace champion::ui
