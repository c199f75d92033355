// Turns a profile about the upright axis.
#pragma once

#include "graphics/shapes/mesh.h"
#include "graphics/shapes/profile.h"

namespace champion::shapes {

/// The mesh strays from the true surface by about `tolerance`. Corners stay sharp.
Mesh lathe(const Profile& profile, float tolerance);

} // namespace champion::shapes
