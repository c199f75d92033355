#include "desktop/services/system_traits.h"

#include <QGuiApplication>

namespace champion::services {

bool system_fits_windows_to_the_screen() {
    return QGuiApplication::platformName() == "xcb";
}

bool printers_take_our_fonts() {
    return true;
}

} // namespace champion::services
