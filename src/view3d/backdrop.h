// The cloth behind the board: a pool of light that dims towards the edges of the view.
#pragma once

#include "shapes/materials.h"
#include "view3d/sprite.h"

namespace champion::view3d {

Sprite backdrop(const shapes::Cloth& cloth, QSize size);

} // namespace champion::view3d
