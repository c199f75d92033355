// The letters and digits on the frame. They are upright on the viewer's near and left sides.
#pragma once

#include "graphics/view3d/ink.h"

namespace champion::view3d {

/// `turn` is the viewpoint's, in degrees.
std::vector<Sprite> coordinate_sprites(const Camera& camera, const shapes::BoardDesign& design,
                                       float turn);

} // namespace champion::view3d
