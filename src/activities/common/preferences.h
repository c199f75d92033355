// The user's choices that bear on how an activity behaves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace champion {

/// How much the coach says unasked.
enum class Coaching : std::uint8_t { off, warnings, comments };

struct Preferences {
    static constexpr int most_engine_lines = 5;
    bool premoves = false;
    bool always_queen = false;
    std::optional<int> suggestion_level; ///< Empty for the same as the opponent's.
    bool touch_move = false;
    Coaching coaching = Coaching::off;
    bool wants_lines = false; ///< The coach adds the lines in notation to its words.

    // In Analyse.
    bool wants_coach_notes = true;
    int engine_lines = 3;
    std::string analyst; ///< The engine that analyses. Empty for the coach's judge.

    bool operator==(const Preferences&) const = default;
};

} // namespace champion
