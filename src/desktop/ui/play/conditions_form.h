// Chooses the clock and the rules of conduct for a new game.
#pragma once

#include "activities/play/conditions.h"
#include "desktop/ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>

namespace champion::ui {

class ConditionsForm : public QWidget {
    Q_OBJECT

public:
    /// Player 1's clock is in White's place, here and in `conditions`.
    explicit ConditionsForm(const play::Conditions& usual);

    play::Conditions conditions() const;

private:
    void show_clocks(const ByColor<TimeControl>& clocks);
    void ask_for_custom_clocks();
    void refresh();

    ByColor<TimeControl> clocks_;
    QComboBox* presets_ = new QComboBox;
    QCheckBox* tournament_;
    QCheckBox* score_sheet_;
    QCheckBox* quickplay_;
    QLabel* reason_ = plain_label({}, Type::small);
};

} // namespace champion::ui
