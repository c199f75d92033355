// The buttons on the cards of Play.
#pragma once

#include "activities/common/button.h"

namespace champion::play {

enum class PlayButton : std::uint8_t {
    rematch,
    review,
    play_on,
    let_computer_move,
    play_suggestion,
    take_back,
    back_to_game,
    take_back_to_here,
    accept_draw,
    decline_draw,
    claim_draw,
    claim_on_position,
    resign,
    white_resigns,
    black_resigns,
    start_clocks,
    show_repetitions,
    show_count,
    show_helpmate,
    show_forced_line,
    show_mate,
    next_level,
    easier_level,
    coached_game,
    find_mistakes,
};

Message label_of(PlayButton button);

} // namespace champion::play
