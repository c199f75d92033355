// What a designer says about a board, and the mesh that is made of it.
#pragma once

#include "graphics/shapes/materials.h"

#include <optional>
#include <vector>

namespace champion::shapes {

/// One strip of the frame, which runs around the board from where the last strip ended.
struct Moulding {
    float reach = 0;  ///< How far its outer edge is from the squares.
    float height = 0; ///< The height of that edge. The squares lie at 0.
    Timber timber;
    std::optional<Timber> banding; ///< For an inlay in which two woods take turns.
};

struct BoardDesign {
    std::string_view name;
    Timber light;
    Timber dark;
    std::vector<Moulding> frame; ///< From the squares outwards, and down to the table.
    glm::vec3 lettering{};
    float lettering_reach = 0; ///< How far the middle of a coordinate is from the squares.
    float polish = 0;          ///< How strongly it reflects the pieces.
    Grain grain = Grain::wood;
    float variety = 0.04f; ///< How much the squares of one colour differ in tone.

    float half_side() const { return 4 + frame.back().reach; }
    float thickness() const { return -frame.back().height; }
};

/// The first is the usual one.
std::span<const BoardDesign> board_designs();

struct BoardVertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 grain{}; ///< Its place on the tile of grain.
    Timber timber;
};

/// Three vertices for each triangle. The middle of the board is the origin.
std::vector<BoardVertex> board_triangles(const BoardDesign& design);

} // namespace champion::shapes
