#include "activities/train/buttons.h"

namespace champion::train {

Message label_of(TrainButton button) {
    switch (button) {
    case TrainButton::next: return phrase("Buttons", "Next");
    case TrainButton::skip: return phrase("Buttons", "Skip");
    case TrainButton::analyse: return phrase("Buttons", "Analyse");
    case TrainButton::find_better: return phrase("Buttons", "Now find a better move");
    case TrainButton::take_back: return phrase("Buttons", "Take it back");
    case TrainButton::play_on: return phrase("Buttons", "Play on");
    case TrainButton::give_up: return phrase("Buttons", "Give up");
    case TrainButton::add_line: return phrase("Buttons", "Add to my repertoire");
    case TrainButton::make_first: return phrase("Buttons", "Make it my main move");
    case TrainButton::remove_move: return phrase("Buttons", "Remove this move");
    case TrainButton::undo: return phrase("Buttons", "Undo the last change");
    case TrainButton::back: return phrase("Buttons", "Back to the repertoire");
    case TrainButton::stop: return phrase("Buttons", "Stop");
    }
    return {};
}

} // namespace champion::train
