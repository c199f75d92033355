// Soft shadows, made once for each piece and laid on the board as decals. One decal serves every
// square and viewpoint, because the lamp and the pieces turn with the viewer.
#pragma once

#include "graphics/shapes/bitmap.h"
#include "graphics/shapes/mesh.h"

namespace champion::shapes {

/// How far a shadow falls to the right and away from the viewer, for each square of height.
inline constexpr glm::vec2 shadow_slant{0.48f, 0.28f};

/// The darkness over a square patch of the ground.
struct Shadow {
    glm::vec2 corner{}; ///< The patch's lowest x and y.
    float span = 0;
    Bitmap darkness;

    bool operator==(const Shadow&) const = default;
};

/// The shadow of a piece that is turned by `facing` degrees.
Shadow piece_shadow(const Mesh& mesh, float facing);

/// The shadow of a square slab that reaches `half_side` from the origin.
Shadow slab_shadow(float half_side);

} // namespace champion::shapes
