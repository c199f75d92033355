// The kits and grains that the build bakes and embeds.
#pragma once

#include "graphics/shapes/grain.h"
#include "graphics/shapes/kit.h"

namespace champion::view3d {

shapes::Kit baked_kit(std::string_view set);
shapes::Bitmap baked_grain(shapes::Grain grain);

} // namespace champion::view3d
