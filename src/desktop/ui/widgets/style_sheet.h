// A theme in the two forms that Qt's own widgets take it in.
#pragma once

#include "desktop/ui/widgets/theme.h"

#include <QPalette>

namespace champion::ui {

QPalette palette_of(const Theme& theme);
QString style_sheet_of(const Theme& theme);

} // namespace champion::ui
