// The sets of pieces. All are a little shorter than wooden ones, so that no piece hides the piece
// behind it from the playing camera.
#pragma once

#include "graphics/shapes/piece_design.h"

#include <string_view>

namespace champion::shapes {

SetDesign staunton_set();

/// Slender stems and stacks of thin discs, after the sets of the Paris cafés.
SetDesign regency_set();

/// Cones, spheres and prisms.
SetDesign modern_set();

/// Broad feet and big heads, made to be knocked about.
SetDesign club_set();

struct PieceSet {
    std::string_view name;
    SetDesign (*design)();
    std::string_view usual_material;
};

inline constexpr std::array piece_sets{
    PieceSet{"staunton", staunton_set, "ebony"}, PieceSet{"regency", regency_set, "rosewood"},
    PieceSet{"modern", modern_set, "metal"}, PieceSet{"club", club_set, "plastic"}};

} // namespace champion::shapes
