// The one card beside the board, through which the program speaks.
#pragma once

#include "base/message.h"

#include <vector>

namespace champion::play {

/// Something that a card offers to do.
enum class Offer : std::uint8_t {
    rematch,
    play_on,
    let_computer_move,
    play_suggestion,
    back_to_game,
    play_from_here,
    open_up_to_fault,
    dismiss,
};

struct Card {
    enum class Tone : std::uint8_t { plain, advice, result, warning };

    Tone tone = Tone::plain;
    Message heading;
    Message text;
    std::vector<Offer> offers;

    bool operator==(const Card&) const = default;
};

} // namespace champion::play
