// Putting a typeset page on paper.
#pragma once

#include "desktop/pages/document.h"

class QPagedPaintDevice;

namespace champion::pages {

inline constexpr int printed_side = 180;

/// In black on white, on numbered pages. No diagram is parted from the words beside it.
/// If the device has a range of pages, only those are painted.
void print_html(QPagedPaintDevice& device, QString html, Scenes scenes);

} // namespace champion::pages
