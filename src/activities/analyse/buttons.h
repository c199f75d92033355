// The buttons on the cards of Analyse.
#pragma once

#include "activities/common/button.h"

#include <cstdint>

namespace champion::analyse {

enum class AnalyseButton : std::uint8_t {
    back_to_game,
    tell_more,
    next_mistake,
    stop_reviewing,
    go_on_reviewing,
    delete_move
};

Message label_of(AnalyseButton button);

} // namespace champion::analyse
