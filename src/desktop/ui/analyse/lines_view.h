// The engine's lines, each in full. Pointing at a move shows it on the board, and a click adds the
// line to the game as far as that move. The arrow keys and Enter do the same.
#pragma once

#include "activities/analyse/analysis_board.h"
#include "desktop/ui/widgets/word_flow.h"

#include <QAbstractScrollArea>

namespace champion::ui {

class LinesView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LinesView(const analyse::AnalysisBoard& board);

    /// While a move is being pointed at, the lines of that position hold still.
    void refresh(MoveStyle style);

    /// In the viewport. Empty if there is no such move.
    QRect area_of(std::size_t line, std::size_t move) const;

signals:
    // The moves start from the viewed position.
    void previewed(const std::vector<champion::Move>& moves);
    void added(const std::vector<champion::Move>& moves);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct SetLine {
        QString score;
        bool favours_white;
        int top;
        std::vector<Move> moves;
        std::vector<std::pair<QRect, QString>> words; // One for each move.
    };
    using Pick = std::pair<std::size_t, std::size_t>; // A line, and a move of it.

    void set_lines();
    void point_at(std::optional<Pick> pick);
    std::vector<Move> moves_up_to(Pick pick) const;
    void add_picked();

    const analyse::AnalysisBoard& board_;
    MeasuredFont font_;
    MoveStyle style_;
    Position start_;
    bool starts_with_pass_ = false;
    std::vector<SetLine> lines_;
    std::optional<Pick> picked_;
};

} // namespace champion::ui
