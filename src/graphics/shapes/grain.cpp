#include "graphics/shapes/grain.h"

#include "core/base/random.h"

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

/// Noise with ever finer and fainter detail.
float clouds(glm::vec2 place, int cells, int octaves) {
    float sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const auto finer = static_cast<float>(1 << octave);
        sum +=
            tiling_noise(glm::fract(place + 0.137f * finer), glm::ivec2(cells << octave)) / finer;
    }
    return sum;
}

/// Veins are the seams between layers that have been folded and torn.
float veining(glm::vec2 place) {
    const auto veins = [&](glm::vec2 layers, float folding, int cells, float sharpness) {
        const float depth = glm::dot(place, layers) + folding * clouds(place, cells, 6);
        return std::exp(-sharpness * std::abs(glm::fract(depth) - 0.5f));
    };
    const float boldness = 0.6f + 0.45f * tiling_noise(place, {5, 5});
    return 0.2f + 0.11f * clouds(place, 7, 5) + boldness * 0.62f * veins({3, 2}, 0.55f, 3, 22) +
           0.2f * veins({3, 2}, 0.55f, 3, 5) +
           (1.1f - boldness) * 0.5f * veins({-2, 5}, 0.7f, 4, 40);
}

/// Slate splits in terraces, and the lamp catches the step from each to the next.
float cleavage(glm::vec2 place) {
    const auto height = [](glm::vec2 at) {
        const float level = 3.5f * clouds(glm::fract(glm::vec2(at.x, 2 * at.y + at.x)), 3, 5);
        return glm::floor(level) + glm::smoothstep(0.75f, 1.0f, glm::fract(level));
    };
    const float here = height(place);
    return 0.5f + 0.022f * here +
           0.2f * (height(place + glm::vec2(-0.001f, 0.002f) + 1.0f) - here) +
           0.1f * tiling_noise(place, {380, 380});
}

} // namespace

Bitmap grain_tile(Grain grain, int side) {
    return Bitmap::painted(
        side, Table<Grain, float (*)(glm::vec2), 3>{lateness, veining, cleavage}[grain]);
}

} // namespace champion::shapes
