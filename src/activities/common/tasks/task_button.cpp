#include "activities/common/tasks/task_button.h"

namespace champion {

Message label_of(TaskButton button) {
    switch (button) {
    case TaskButton::hint: return phrase("Buttons", "Hint");
    case TaskButton::try_again: return phrase("Buttons", "Try again");
    case TaskButton::show_solution: return phrase("Buttons", "Solution");
    }
    return {};
}

} // namespace champion
