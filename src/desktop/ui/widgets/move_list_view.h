// The move list. A click shows a move's position, and the wheel steps through the game.
#pragma once

#include "activities/common/input.h"
#include "desktop/ui/widgets/move_layout.h"
#include "desktop/ui/widgets/wheel_steps.h"

#include <QAbstractScrollArea>

namespace champion::ui {

class MoveListView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MoveListView(QWidget* parent = nullptr);

    /// Moves of the main line after `live` have been undone, and are shown faint.
    void show_moves(std::vector<ListEntry> entries, NodeId viewed, NodeId live);

    const std::vector<MoveCell>& cells() const { return cells_; }

signals:
    void stepped(champion::input::Step step);
    void chosen(champion::NodeId node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void lay_out();
    void reveal_viewed();
    void paint_cell(QPainter& painter, const MoveCell& cell, bool undone) const;

    std::vector<ListEntry> entries_;
    std::vector<MoveCell> cells_;
    NodeId viewed_{};
    NodeId live_{};
    WheelSteps wheel_;
};

} // namespace champion::ui
