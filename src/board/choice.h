// One of the sets, boards or backgrounds that a view offers.
#pragma once

#include "base/message.h"

#include <string>

namespace champion::board {

struct Choice {
    std::string name; ///< What a `Look` stores. It never changes.
    Message title;
};

} // namespace champion::board
