// The buttons on the cards of Train.
#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace champion::train {

enum class TrainButton : std::uint8_t {
    next,
    skip,
    analyse,
    find_better,
    take_back,
    play_on,
    give_up,
    add_line,
    make_first,
    remove_move,
    undo,
    stop,
    back,
};

Message label_of(TrainButton button);

} // namespace champion::train
