// The buttons on the cards of any task.
#pragma once

#include "activities/common/button.h"

namespace champion {

enum class TaskButton : std::uint8_t { hint, try_again, show_solution };

Message label_of(TaskButton button);

} // namespace champion
