// The user's choices that bear on how an activity behaves.
#pragma once

#include <cstdint>
#include <optional>

namespace champion {

/// How much the coach says unasked.
enum class Coaching : std::uint8_t { off, warnings, comments };

struct Preferences {
    bool premoves = false;
    bool always_queen = false;
    std::optional<int> suggestion_level; ///< Empty for the same as the opponent's.
    bool touch_move = false;
    Coaching coaching = Coaching::off;
    bool wants_lines = false; ///< The coach adds the lines in notation to its words.

    bool operator==(const Preferences&) const = default;
};

} // namespace champion
