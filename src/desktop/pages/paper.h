// Putting a typeset page on paper.
#pragma once

#include "desktop/pages/document.h"
#include "desktop/print/printout.h"

namespace champion::pages {

inline constexpr int printed_side = 180;

/// In black on white, on numbered pages. No diagram is parted from the words beside it.
void print_html(const print::PageWriter& writer, QString html, Scenes scenes);

} // namespace champion::pages
