// Works out how much of the room's light reaches each vertex of a piece.
#pragma once

#include "graphics/shapes/field.h"
#include "graphics/shapes/mesh.h"

namespace champion::shapes {

/// Sets the openness of each vertex, given the whole `solid` that the mesh is the skin of.
void bake_occlusion(Mesh& mesh, const Field& solid);

/// Point `index` of `count` that are spread evenly over the unit disc, as seeds in a sunflower.
glm::vec2 sunflower(int index, int count);

} // namespace champion::shapes
