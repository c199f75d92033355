#include "activities/play/buttons.h"

namespace champion::play {

Message label_of(PlayButton button) {
    switch (button) {
    case PlayButton::rematch: return phrase("Buttons", "Rematch");
    case PlayButton::review: return phrase("Buttons", "Review");
    case PlayButton::play_on: return phrase("Buttons", "Play on");
    case PlayButton::let_computer_move: return phrase("Buttons", "Let the computer move");
    case PlayButton::play_suggestion: return phrase("Buttons", "Play it");
    case PlayButton::take_back: return phrase("Buttons", "Take back");
    case PlayButton::back_to_game: return phrase("Buttons", "Back to the game");
    case PlayButton::take_back_to_here: return phrase("Buttons", "Take back to here");
    case PlayButton::accept_draw: return phrase("Buttons", "Accept");
    case PlayButton::decline_draw: return phrase("Buttons", "Decline");
    case PlayButton::claim_draw: return phrase("Buttons", "Claim the draw");
    case PlayButton::claim_on_position: return phrase("Buttons", "Claim on this position");
    case PlayButton::resign: return phrase("Buttons", "Resign now");
    case PlayButton::white_resigns: return phrase("Buttons", "White resigns");
    case PlayButton::black_resigns: return phrase("Buttons", "Black resigns");
    case PlayButton::start_clocks: return phrase("Buttons", "Start the clocks");
    case PlayButton::show_repetitions: return phrase("Buttons", "Show each time");
    case PlayButton::show_count: return phrase("Buttons", "Show where");
    case PlayButton::show_helpmate:
    case PlayButton::show_forced_line: return phrase("Buttons", "Show how");
    case PlayButton::show_mate: return phrase("Buttons", "Why is it mate?");
    case PlayButton::next_level: return phrase("Buttons", "Play the next level");
    case PlayButton::easier_level: return phrase("Buttons", "Try an easier level");
    case PlayButton::coached_game: return phrase("Buttons", "Play with the coach");
    case PlayButton::find_mistakes: return phrase("Buttons", "See what went wrong");
    }
    return {};
}

} // namespace champion::play
