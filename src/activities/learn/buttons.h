// The buttons on the cards of Learn.
#pragma once

#include "activities/common/button.h"

namespace champion::learn {

enum class LearnButton : std::uint8_t {
    skip,
    start_again,
    take_back,
    another,
    next_exercise,
    next_lesson,
    go_on,
    do_not_know,
    overview,
    play_game,
};

Message label_of(LearnButton button);

} // namespace champion::learn
