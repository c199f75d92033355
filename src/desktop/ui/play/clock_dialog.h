// Sets a time control by hand: periods, increment, delay and time odds.
#pragma once

#include "chess/game/time_control.h"
#include "desktop/ui/widgets/controls.h"

#include <QCheckBox>
#include <QSpinBox>

namespace champion::ui {

class ClockDialog : public QDialog {
    Q_OBJECT

public:
    /// Player 1's clock is in White's place, here and in `clocks`.
    ClockDialog(const ByColor<TimeControl>& clocks, QWidget* parent);

    ByColor<TimeControl> clocks() const;

private:
    struct Row {
        QWidget* heading;
        QSpinBox* minutes;
        QSpinBox* seconds;
        QSpinBox* moves = nullptr;
    };

    QSpinBox* number_box(const QString& suffix, const QString& name, Duration::rep most,
                         Duration::rep value) const;
    Row add_row(QGridLayout& grid, QWidget* heading, const QString& name, Duration time);
    static Duration time_in(const Row& row);
    void refresh();

    Segments* period_count_;
    std::vector<Row> periods_;
    QSpinBox* increment_;
    QSpinBox* delay_;
    QCheckBox* has_odds_;
    Row odds_{};
    QLabel* summary_ = plain_label({}, Type::small);
    QPushButton* use_ = nullptr;
};

} // namespace champion::ui
