#include "activities/learn/buttons.h"

namespace champion::learn {

Message label_of(LearnButton button) {
    switch (button) {
    case LearnButton::skip: return phrase("Buttons", "Skip");
    case LearnButton::start_again: return phrase("Buttons", "Start again");
    case LearnButton::take_back: return phrase("Buttons", "Take back");
    case LearnButton::another: return phrase("Buttons", "Another");
    case LearnButton::next_exercise: return phrase("Buttons", "Next exercise");
    case LearnButton::next_lesson: return phrase("Buttons", "Next lesson");
    case LearnButton::go_on: return phrase("Buttons", "Continue");
    case LearnButton::do_not_know: return phrase("Buttons", "I don't know");
    case LearnButton::overview: return phrase("Buttons", "All stages");
    case LearnButton::play_game: return phrase("Buttons", "Play the game");
    }
    return {};
}

} // namespace champion::learn
