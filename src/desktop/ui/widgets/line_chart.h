// A figure over time, as a line between levels that are named.
#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <vector>

namespace champion::ui {

class LineChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LineChart)

public:
    struct Point {
        QString when;
        double value = 0;
    };

    LineChart();

    /// With fewer than two points it shows `otherwise`.
    void show_points(std::vector<Point> points, bool are_percentages, const QString& otherwise);

    QSize sizeHint() const override { return {200, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QString figure(double value) const;
    QString words_for(const Point& point) const;

    std::vector<Point> points_;
    bool are_percentages_ = false;
    QString otherwise_;
    double lowest_ = 0;
    double step_ = 1; // Between levels, of which there are three.
};

} // namespace champion::ui
