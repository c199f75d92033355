#include "desktop/ui/shell/shell_button.h"

namespace champion::ui {

Message label_of(ShellButton button) {
    switch (button) {
    case ShellButton::open_up_to_fault: return phrase("Buttons", "Open up to there");
    case ShellButton::choose_encoding: return phrase("Buttons", "Choose another encoding…");
    case ShellButton::go_to_analyse: return phrase("Buttons", "Go to Analyse");
    case ShellButton::go_to_today: return phrase("Buttons", "Back to Today");
    case ShellButton::go_to_path: return phrase("Buttons", "Back to the path");
    case ShellButton::review: return phrase("Buttons", "Review");
    }
    return {};
}

} // namespace champion::ui
