// What pieces and boards are made of. Colours are sRGB, from 0 to 1.
#pragma once

#include "chess/rules/piece.h"
#include "graphics/shapes/grain.h"

#include <glm/glm.hpp>

#include <span>
#include <string_view>

namespace champion::shapes {

constexpr glm::vec3 rgb(int hex) {
    return glm::vec3(hex >> 16, hex >> 8 & 0xff, hex & 0xff) / 255.0f;
}

/// The surface of a piece.
struct Finish {
    glm::vec3 body{};
    glm::vec3 figure{}; ///< The colour of its grain or veins, if it shows any.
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

/// What the two sides are made of.
struct Material {
    std::string_view name;
    ByColor<Finish> finishes;
    Grain grain = Grain::wood;
    bool is_metal = false;

    bool has_figure() const { return finishes[Color::white].figure != glm::vec3(0); }
};

std::span<const Material> piece_materials();

} // namespace champion::shapes
