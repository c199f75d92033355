#include "activities/train/buttons.h"

namespace champion::train {

Message label_of(TrainButton button) {
    switch (button) {
    case TrainButton::next_puzzle: return phrase("Buttons", "Next puzzle");
    }
    return {};
}

} // namespace champion::train
