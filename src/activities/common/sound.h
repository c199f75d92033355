// What an activity can ask to be heard.
#pragma once

#include "chess/rules/position.h"

namespace champion {

enum class Sound : std::uint8_t {
    move,
    capture,
    castling,
    check,
    low_time,
    game_end,
    success,
    victory
};

Sound sound_of(const Position& before, Move move);

} // namespace champion
