// The 3D board. docs/board.md says how it is drawn.
#pragma once

#include "graphics/view/board_view.h"

#include <memory>

class QThread;

namespace champion::view3d {

class Canvas;

class SolidView : public view::BoardView {
public:
    /// Null where there is no OpenGL 3.3.
    static std::unique_ptr<SolidView> create();
    static std::unique_ptr<SolidView> create(std::unique_ptr<Canvas> canvas);

    ~SolidView() override;

    /// Called by the thread that has it. Null leaves it for any thread to take.
    void hand_to(QThread* thread);

    void resize(QSize size, qreal pixel_ratio) override;
    void set_look(const view::Look& look) override;
    QRegion show(const board::Scene& scene) override;
    void paint(QPainter& painter, const QRect& part) const override;
    std::optional<Square> pick(QPointF point) const override;
    board::Point board_point(QPointF point) const override;
    QPointF view_point(board::Point point) const override;
    QImage portrait(Piece piece, int pixels) override;

private:
    struct Parts; // Keeps OpenGL and glm from those who include this header.

    explicit SolidView(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
    view::Look look_;
    QSize size_;
    qreal pixel_ratio_ = 1;
    std::optional<board::Scene> shown_;
};

} // namespace champion::view3d
