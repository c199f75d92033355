#include "shapes/wood.h"

#include "base/random.h"

namespace champion::shapes {

namespace {

/// Smooth noise from -1 to 1 with that many `cells` across the unit square, which it tiles.
float tiling_noise(glm::vec2 place, glm::ivec2 cells) {
    const glm::vec2 scaled = place * glm::vec2(cells);
    const glm::ivec2 cell(glm::floor(scaled));
    const glm::vec2 part = glm::smoothstep(0.0f, 1.0f, glm::fract(scaled));
    const auto height = [&](int right, int up) {
        const glm::ivec2 node = (cell + glm::ivec2(right, up) + cells) % cells;
        Random random(((cells.y * 1024ULL + cells.x) * 1024 + node.y) * 1024 + node.x);
        return static_cast<float>(2 * random.fraction() - 1);
    };
    return glm::mix(glm::mix(height(0, 0), height(1, 0), part.x),
                    glm::mix(height(0, 1), height(1, 1), part.x), part.y);
}

float lateness(glm::vec2 place) {
    const float wander =
        0.035f * tiling_noise(place, {3, 5}) + 0.007f * tiling_noise(place, {8, 14});
    const glm::vec2 fibre(place.x, place.y + wander);

    // A year's ring darkens slowly through the summer, and ends at once.
    const float year = glm::fract(44 * fibre.y + 1.3f * tiling_noise(fibre, {2, 17}));
    const float ring = year * year * glm::smoothstep(0.0f, 0.2f, 1 - year);
    const float boldness = 0.4f + 0.25f * tiling_noise(fibre, {4, 23});

    const float bands = 0.17f * tiling_noise(fibre, {2, 11}) + 0.12f * tiling_noise(fibre, {5, 60});
    const float pores =
        0.11f * tiling_noise(fibre, {14, 190}) + 0.1f * tiling_noise(fibre, {60, 400});
    return 0.4f + boldness * ring + bands + pores;
}

} // namespace

Bitmap wood_grain(int side) {
    return Bitmap::painted(side, lateness);
}

} // namespace champion::shapes
