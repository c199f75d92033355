// Turns the mouse wheel, or a touchpad's many small movements, into steps through a game.
#pragma once

#include "activities/common/input.h"

#include <QWheelEvent>

namespace champion::ui {

class WheelSteps {
public:
    void turn(const QWheelEvent& event, const std::invocable<input::Step> auto& step) {
        constexpr int notch = 120;
        for (turned_ += event.angleDelta().y(); std::abs(turned_) >= notch;) {
            const bool back = turned_ > 0;
            turned_ -= back ? notch : -notch;
            step(back ? input::Step::previous : input::Step::next);
        }
    }

private:
    int turned_ = 0;
};

} // namespace champion::ui
