#include "desktop/services/system_traits.h"

namespace champion::services {

bool system_fits_windows_to_the_screen() {
    return false;
}

bool printers_take_our_fonts() {
    return false; // A driver may print nothing for them.
}

} // namespace champion::services
