// The buttons on the cards of Train.
#pragma once

#include "activities/common/button.h"

namespace champion::train {

enum class TrainButton : std::uint8_t { next_puzzle };

Message label_of(TrainButton button);

} // namespace champion::train
