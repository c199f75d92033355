#include "graphics/shapes/board_design.h"

#include "chess/rules/bitboard.h"
#include "core/base/random.h"

#include <array>

namespace champion::shapes {

namespace {

constexpr std::array corners_of_two_triangles{0, 1, 2, 0, 2, 3};

glm::vec2 somewhere_in_the_grain(Random& random) {
    const double x = random.fraction();
    return {x, random.fraction()};
}

/// Each square is cut from another part of the plank, and the dark ones are laid crosswise.
void add_square(std::vector<BoardVertex>& triangles, Square square, const BoardDesign& design) {
    const Timber timber = square.is_light() ? design.light : design.dark;
    constexpr std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    Random random(square.index());
    const glm::vec2 offcut = somewhere_in_the_grain(random);
    const auto tone = 1 + design.variety * static_cast<float>(random.fraction() - 0.5);
    for (const int index : corners_of_two_triangles) {
        const glm::vec2 corner = corners[index];
        const glm::vec2 laid = square.is_light() ? glm::vec2(corner.y, corner.x) : corner;
        triangles.push_back({{glm::vec2(square.column() - 4, square.row() - 4) + corner, 0},
                             {0, 0, 1},
                             offcut + laid / grain_span,
                             {timber.early * tone, timber.late * tone}});
    }
}

/// The side of the frame that lies in the direction `out` from the middle, mitred at both ends.
void add_rail(std::vector<BoardVertex>& triangles, const BoardDesign& design, glm::vec2 out,
              glm::vec2 offcut) {
    const glm::vec2 along(-out.y, out.x);
    // Wood is stretched along a rail, as if it were quarter-sawn.
    const float stretch = design.grain == Grain::wood ? 2.5f : 1;
    glm::vec2 inner(4, 0);
    float girth = 0;
    for (const Moulding& moulding : design.frame) {
        const glm::vec2 outer(4 + moulding.reach, moulding.height);
        const glm::vec2 slope = glm::normalize(outer - inner);
        const float width = glm::distance(inner, outer);
        const int lengths = moulding.banding ? 65 : 1;
        for (int length = 0; length < lengths; ++length) {
            const Timber timber = length % 2 == 1 ? *moulding.banding : moulding.timber;
            for (const int index : corners_of_two_triangles) {
                const bool is_outer = index == 1 || index == 2;
                const glm::vec2 edge = is_outer ? outer : inner;
                const auto part = static_cast<float>(index < 2 ? length : length + 1) /
                                  static_cast<float>(lengths);
                const float run = edge.x * (2 * part - 1);
                const glm::vec2 on_plank(run / stretch, girth + (is_outer ? width : 0));
                triangles.push_back({{edge.x * out + run * along, edge.y},
                                     {-slope.y * out, slope.x},
                                     offcut + on_plank / grain_span,
                                     timber});
            }
        }
        inner = outer;
        girth += width;
    }
}

} // namespace

std::vector<BoardVertex> board_triangles(const BoardDesign& design) {
    std::vector<BoardVertex> triangles;
    for (const Square square : all_squares) {
        add_square(triangles, square, design);
    }
    Random random(64);
    for (const glm::vec2 out : {glm::vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        add_rail(triangles, design, out, somewhere_in_the_grain(random));
    }
    return triangles;
}

} // namespace champion::shapes
