#include "activities/analyse/buttons.h"

namespace champion::analyse {

Message label_of(AnalyseButton button) {
    switch (button) {
    case AnalyseButton::back_to_game: return phrase("Buttons", "Back to the game");
    case AnalyseButton::tell_more: return phrase("Buttons", "More");
    case AnalyseButton::next_mistake: return phrase("Buttons", "Next mistake");
    case AnalyseButton::stop_reviewing: return phrase("Buttons", "Stop");
    case AnalyseButton::go_on_reviewing: return phrase("Buttons", "Go on");
    case AnalyseButton::delete_move: return phrase("Buttons", "Delete from here");
    }
    return {};
}

} // namespace champion::analyse
