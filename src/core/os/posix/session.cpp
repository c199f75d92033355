#include "core/os/session.h"

#include "core/os/system_places.h"

namespace champion::os {

bool has_display() {
    return !environment_value("DISPLAY").empty() || !environment_value("WAYLAND_DISPLAY").empty();
}

bool has_desktop() {
    return !environment_value("XDG_CURRENT_DESKTOP").empty();
}

void prepare_standard_streams() {}

} // namespace champion::os
