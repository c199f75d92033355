// One of the sets, boards or backgrounds that a view offers.
#pragma once

#include "core/base/message.h"

#include <algorithm>
#include <string>

namespace champion::board {

struct Choice {
    std::string name; ///< What a `Look` stores. It never changes.
    Message title;
};

/// The item of that name, or else the first.
const auto& named(const auto& items, std::string_view name) {
    const auto found =
        std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found != std::end(items) ? *found : *std::begin(items);
}

} // namespace champion::board
