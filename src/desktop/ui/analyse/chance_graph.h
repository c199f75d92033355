// White's winning chances through a game, with a dot at each bad move and a bar for the time that
// each move took. A click goes to that move.
#pragma once

#include "teaching/coach/review.h"

#include <QWidget>

namespace champion::ui {

class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    ChanceGraph();

    /// `cursor` is the number of plies that the board has on it.
    void show_review(const coach::Review& review, const std::vector<std::optional<Duration>>& times,
                     std::size_t cursor);

signals:
    void chosen(std::size_t plies);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Point {
        std::optional<double> chance;
        coach::Grade grade = coach::Grade::good; // Of the move that led here, as is the time.
        std::optional<Duration> time;

        bool operator==(const Point&) const = default;
    };

    void paint_game(QPainter& painter) const;
    void paint_times(QPainter& painter) const;
    QPointF place_of(std::size_t plies) const;

    std::vector<Point> points_ = std::vector<Point>(1);
    std::size_t cursor_ = 0;
    Color first_mover_ = Color::white;
    QPixmap picture_; // Of all but the cursor, which alone changes at a step.
};

} // namespace champion::ui
