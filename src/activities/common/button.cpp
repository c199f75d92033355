#include "activities/common/button.h"

namespace champion {

Message label_of(CardButton button) {
    switch (button) {
    case CardButton::dismiss: return phrase("Buttons", "Dismiss");
    case CardButton::cancel: return phrase("Buttons", "Cancel");
    case CardButton::show_me: return phrase("Buttons", "Show me");
    case CardButton::previous_slide: return phrase("Buttons", "Previous");
    case CardButton::next_slide: return phrase("Buttons", "Next");
    }
    return {};
}

} // namespace champion
