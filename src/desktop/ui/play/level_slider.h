// Chooses the computer's level, or matches it to the user's, and says what that means.
#pragma once

#include "activities/play/rating.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace champion::ui {

class LevelSlider : public QWidget {
    Q_OBJECT

public:
    LevelSlider(const play::Seating& seating, Rating user);

    /// `seating` at the chosen strength.
    play::Seating applied_to(play::Seating seating) const;

private:
    void describe();

    Rating user_;
    QLabel* name_;
    QLabel* manner_;
    QSlider* slider_;
    QCheckBox* match_;
};

} // namespace champion::ui
