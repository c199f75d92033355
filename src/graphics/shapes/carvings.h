// The heads that several sets share, each where and as large as it is on the Staunton piece.
#pragma once

#include "graphics/shapes/piece_design.h"

namespace champion::shapes {

Carving battlements();
Carving mitre();
Carving coronet();
Carving pearls();

/// A cross pattée. It leans away from the viewer, who looks down on it and would see little else
/// than its top.
Carving cross();

/// Scales a carving about one height on the axis, and moves that height to another.
Carving refitted(const Carving& carving, glm::vec3 scale, float from_height, float to_height);

} // namespace champion::shapes
