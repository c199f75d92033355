// One figure in large type, between its caption and a line of detail.
#pragma once

#include <QCoreApplication>
#include <QLabel>

namespace champion::ui {

class FigureTile : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FigureTile)

public:
    FigureTile();

    void show_figure(const QString& caption, const QString& figure, const QString& detail);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString whole_caption_;
    QLabel* caption_;
    QLabel* figure_;
    QLabel* detail_;
};

/// "87%", or a dash.
QString percentage(std::optional<double> value);

} // namespace champion::ui
