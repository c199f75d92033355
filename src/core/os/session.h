// What the user's session offers a program: a screen, a desktop, a terminal.
#pragma once

namespace champion::os {

/// Whether a window can be opened.
bool has_display();

/// Whether there is a desktop with a theme to follow, which a bare X server has not.
bool has_desktop();

/// Makes the standard streams carry bytes unchanged, and a console show them as UTF-8. A window
/// that was started from a console gets that console for its errors. On Linux all this is so
/// already.
void prepare_standard_streams();

} // namespace champion::os
