// Chooses the computer's level, or matches it to the user's, and says what that means.
#pragma once

#include "activities/play/rating.h"
#include "desktop/services/engine_roster.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace champion::ui {

class LevelSlider : public QWidget {
    Q_OBJECT

public:
    LevelSlider(const play::Seating& seating, Rating user, services::EngineRoster& roster);

    /// Empty for ours.
    void choose_engine(std::string program);

    /// `seating` at the chosen strength.
    play::Seating applied_to(play::Seating seating) const;

private:
    void describe();

    Rating user_;
    services::EngineRoster& roster_;
    std::string engine_;
    QLabel* name_;
    QLabel* manner_;
    QSlider* slider_;
    QCheckBox* match_;
};

} // namespace champion::ui
