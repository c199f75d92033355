#include "shapes/board_design.h"

#include "base/random.h"
#include "rules/bitboard.h"
#include "shapes/wood.h"

#include <array>

namespace champion::shapes {

namespace {

constexpr std::array corners_of_two_triangles{0, 1, 2, 0, 2, 3};

glm::vec2 somewhere_in_the_grain(Random& random) {
    const double x = random.fraction();
    return {x, random.fraction()};
}

/// Each square is cut from another part of the plank, and the dark ones are laid crosswise.
void add_square(std::vector<BoardVertex>& triangles, Square square, Timber timber) {
    constexpr std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    Random random(square.index());
    const glm::vec2 offcut = somewhere_in_the_grain(random);
    const auto tone = static_cast<float>(0.98 + 0.04 * random.fraction());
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
    glm::vec2 inner(4, 0);
    float girth = 0;
    for (const Moulding& moulding : design.frame) {
        const glm::vec2 outer(4 + moulding.reach, moulding.height);
        const glm::vec2 slope = glm::normalize(outer - inner);
        const float width = glm::distance(inner, outer);
        for (const int index : corners_of_two_triangles) {
            const bool is_outer = index == 1 || index == 2;
            const glm::vec2 edge = is_outer ? outer : inner;
            const float run = index < 2 ? -edge.x : edge.x;
            const glm::vec2 on_plank(run / 2.5f, girth + (is_outer ? width : 0));
            triangles.push_back({{edge.x * out + run * along, edge.y},
                                 {-slope.y * out, slope.x},
                                 offcut + on_plank / grain_span,
                                 moulding.timber});
        }
        inner = outer;
        girth += width;
    }
}

} // namespace

BoardDesign walnut_board() {
    constexpr Timber mahogany{rgb(0x7e4a2c), rgb(0x4d2918)};
    constexpr Timber ebony{rgb(0x2a1b13), rgb(0x17100c)};
    constexpr Timber boxwood{rgb(0xe6c98e), rgb(0xc9a463)};
    return {.light = {rgb(0xe2c28e), rgb(0xc39e68)},
            .dark = {rgb(0xab774e), rgb(0x7b4d2f)},
            .frame = {{0.03f, 0, ebony},
                      {0.06f, 0, boxwood},
                      {0.075f, 0, ebony},
                      {0.54f, 0, mahogany},
                      {0.575f, -0.008f, mahogany},
                      {0.605f, -0.03f, mahogany},
                      {0.63f, -0.07f, mahogany},
                      {0.635f, -0.16f, mahogany},
                      {0.635f, -0.18f, boxwood},
                      {0.635f, -0.28f, mahogany}},
            .lettering = rgb(0xecd49e),
            .lettering_reach = 0.31f,
            .polish = 0.26f};
}

std::vector<BoardVertex> board_triangles(const BoardDesign& design) {
    std::vector<BoardVertex> triangles;
    for (const Square square : all_squares) {
        add_square(triangles, square, square.is_light() ? design.light : design.dark);
    }
    Random random(64);
    for (const glm::vec2 out : {glm::vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        add_rail(triangles, design, out, somewhere_in_the_grain(random));
    }
    return triangles;
}

} // namespace champion::shapes
