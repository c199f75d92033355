// What the window must allow for on one system and not on another.
#pragma once

namespace champion::services {

/// Whether a window that is too tall is shrunk to leave room for its frame and the panels.
bool system_fits_windows_to_the_screen();

/// Whether text can be sent to a printer with a font that is not installed. If not, its outlines
/// are.
bool printers_take_our_fonts();

} // namespace champion::services
