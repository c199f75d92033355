// What pieces, boards and tables are made of. Colours are sRGB, from 0 to 1.
#pragma once

#include "rules/piece.h"

#include <glm/glm.hpp>

namespace champion::shapes {

constexpr glm::vec3 rgb(int hex) {
    return glm::vec3(hex >> 16, hex >> 8 & 0xff, hex & 0xff) / 255.0f;
}

/// The surface of a piece.
struct Finish {
    glm::vec3 body{};
    glm::vec3 trim{};
    glm::vec3 rim{};   ///< The light that its edges catch, which parts a dark piece from the next.
    float contour = 0; ///< How much its edges darken, which parts a pale piece from the board.
    float gloss = 0;
    float foot = 1; ///< How bright a foot is beside a head, which must stand out in front of one.
};

/// The colours that a grain runs between.
struct Timber {
    glm::vec3 early{};
    glm::vec3 late{};
};

/// The table's cover, in the pool of light and at the edge of the view.
struct Cloth {
    glm::vec3 lit{};
    glm::vec3 dim{};
};

inline constexpr ByColor<Finish> ivory_and_ebony{Finish{.body = rgb(0xfdefd3),
                                                        .trim = rgb(0xcf9830),
                                                        .contour = 0.8f,
                                                        .gloss = 0.35f,
                                                        .foot = 0.9f},
                                                 Finish{.body = rgb(0x463d39),
                                                        .trim = rgb(0xe2b455),
                                                        .rim = rgb(0xa2a2a6),
                                                        .gloss = 0.85f,
                                                        .foot = 0.66f}};

inline constexpr Cloth green_felt{rgb(0x4a786b), rgb(0x1d3432)};

} // namespace champion::shapes
