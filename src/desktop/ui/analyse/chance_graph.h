// White's winning chances through a game, with a dot at each bad move. A click goes to that move.
#pragma once

#include "teaching/coach/review.h"

#include <QWidget>

namespace champion::ui {

class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    ChanceGraph();

    /// `cursor` is the number of plies that the board has on it.
    void show_review(const coach::Review& review, std::size_t cursor);
    QSize sizeHint() const override { return {200, 84}; }

signals:
    void chosen(std::size_t plies);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Point {
        std::optional<double> chance;
        coach::Grade grade = coach::Grade::good; // Of the move that led here.

        bool operator==(const Point&) const = default;
    };

    QPointF place_of(std::size_t plies) const;

    std::vector<Point> points_;
    std::size_t cursor_ = 0;
};

} // namespace champion::ui
