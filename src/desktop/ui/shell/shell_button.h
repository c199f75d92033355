// The buttons on the cards that belong to no place.
#pragma once

#include "activities/common/button.h"

namespace champion::ui {

enum class ShellButton : std::uint8_t {
    open_up_to_fault,
    choose_encoding,
    review,
    go_to_analyse,
    go_to_today,
    go_to_path
};

Message label_of(ShellButton button);

} // namespace champion::ui
