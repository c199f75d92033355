// Which pixels must be painted again when one scene follows another.
#pragma once

#include "graphics/view2d/layout.h"

#include <QRegion>

namespace champion::view2d {

/// Every pixel in which the pieces, marks or arrows of two scenes may differ.
QRegion changed_pixels(const Layout& layout, const board::Scene& before, const board::Scene& after);

} // namespace champion::view2d
