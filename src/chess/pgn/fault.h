// Where and why a game could not be read.
#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace champion::pgn {

/// Counted from 1, in characters.
struct TextPosition {
    std::int64_t line = 1;
    std::int64_t column = 1;

    auto operator<=>(const TextPosition&) const = default;
};

struct Fault {
    TextPosition place;
    Message message;
};

} // namespace champion::pgn
