// What a designer says about a piece, and the meshes that are made of it.
#pragma once

#include "chess/rules/piece.h"
#include "graphics/shapes/field.h"
#include "graphics/shapes/mesh.h"
#include "graphics/shapes/profile.h"

namespace champion::shapes {

enum class Stuff : std::uint8_t { body, trim };

/// A part that a lathe cannot make.
struct Carving {
    Field field;
    Box bounds;
    std::size_t triangles = 0; ///< Its budget in the fine mesh.
    Stuff stuff = Stuff::body;
    bool has_flat_faces = false;
};

/// A piece stands on the origin, looks along x, and is seen from negative y.
struct PieceDesign {
    Profile turned; ///< From the middle of the underside, out and up, and back to the axis.
    std::vector<Carving> carvings;
    ByColor<float> facing{}; ///< Degrees that each side's piece is turned, anticlockwise.
};

using SetDesign = ByRole<PieceDesign>;

struct Model {
    Mesh fine;
    Mesh coarse; ///< For a camera in motion, and for reflections.
    ByColor<float> facing{};

    bool operator==(const Model&) const = default;
};

Model make_model(const PieceDesign& design);

} // namespace champion::shapes
