// Meshes the surface of a field by surface nets: one vertex in each cell that the surface crosses,
// and one quad across each edge that it crosses.
#pragma once

#include "graphics/shapes/field.h"
#include "graphics/shapes/mesh.h"

namespace champion::shapes {

/// The solid must lie within `bounds`. Only the positions of the vertices are set.
Mesh surface_net(const Field& field, const Box& bounds, float cell);

} // namespace champion::shapes
