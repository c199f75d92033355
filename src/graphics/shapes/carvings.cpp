#include "graphics/shapes/carvings.h"

#include "graphics/shapes/outline.h"

namespace champion::shapes {

using enum Joint;

Carving refitted(const Carving& carving, glm::vec3 scale, float from_height, float to_height) {
    const glm::vec3 from(0, 0, from_height);
    const glm::vec3 to(0, 0, to_height);
    const float least = std::min({scale.x, scale.y, scale.z});
    const auto placed = [&](glm::vec3 point) { return to + (point - from) * scale; };
    return {[=, field = carving.field](glm::vec3 point) {
                return least * field(from + (point - to) / scale);
            },
            {placed(carving.bounds.low), placed(carving.bounds.high)},
            carving.triangles,
            carving.stuff};
}

Carving battlements() {
    const auto field = [](glm::vec3 point) {
        const glm::vec2 section = on_lathe(point);
        const float flare = 0.08f * (section.y - 0.83f);
        const float wall = std::abs(section.x - 0.187f - flare) - 0.036f;
        const float ring = plate(wall, section.y - 0.83f, 0.075f, 0.012f);
        const glm::vec3 folded = repeated_around({point.y, point.x, point.z}, 6);
        const float crenel = std::max(std::abs(folded.y) - 0.034f, 0.822f - point.z);
        return cut(ring, crenel, 0.016f);
    };
    return {field, {{-0.24f, -0.24f, 0.75f}, {0.24f, 0.24f, 0.91f}}, 2400};
}

Carving mitre() {
    const Outline shape = Outline::turned({{0, 0.67f, corner},
                                           {0.07f, 0.68f, corner},
                                           {0.128f, 0.745f},
                                           {0.137f, 0.83f},
                                           {0.097f, 0.955f},
                                           {0.022f, 1.07f, corner},
                                           {0, 1.07f}});
    const auto field = [shape](glm::vec3 point) {
        const glm::vec3 from_root = point - glm::vec3(0, 0, 0.83f);
        const float across = glm::dot(from_root, {0.82f, 0, -0.57f});
        const float along = glm::dot(from_root, {0.57f, 0, 0.82f});
        const float slit = std::max(std::abs(across) - 0.021f, -along);
        const float hat = cut(shape.distance(on_lathe(point)), slit, 0.012f);
        return join(hat, ball(point, {0, 0, 1.092f}, 0.043f), 0.015f);
    };
    return {field, {{-0.15f, -0.15f, 0.66f}, {0.15f, 0.15f, 1.14f}}, 2000};
}

constexpr int coronet_points = 8;

Carving coronet() {
    const Outline cup = Outline::turned({{0, 0.85f, corner},
                                         {0.088f, 0.85f, corner},
                                         {0.104f, 0.95f},
                                         {0.15f, 1.05f},
                                         {0.215f, 1.135f, corner},
                                         {0.18f, 1.145f, corner},
                                         {0.12f, 1.075f, corner},
                                         {0, 1.07f}});
    const auto field = [cup](glm::vec3 point) {
        const glm::vec3 folded = repeated_around(point, coronet_points);
        const glm::vec3 mirrored(folded.x, std::abs(folded.y), folded.z);
        const float scallop =
            rod(mirrored, {0.13f, 0.054f, 1.13f}, {0.22f, 0.091f, 1.12f}, 0.045f, 0.074f);
        const float points = cut(cup.distance(on_lathe(point)), scallop, 0.014f);
        return join(points, egg(point, {0, 0, 1.08f}, {0.118f, 0.118f, 0.085f}), 0.012f);
    };
    return {field, {{-0.22f, -0.22f, 0.84f}, {0.22f, 0.22f, 1.18f}}, 2400};
}

Carving pearls() {
    const auto field = [](glm::vec3 point) {
        return std::min(ball(repeated_around(point, coronet_points), {0.2f, 0, 1.148f}, 0.031f),
                        ball(point, {0, 0, 1.2f}, 0.047f));
    };
    return {field, {{-0.24f, -0.24f, 1.11f}, {0.24f, 0.24f, 1.25f}}, 1200, Stuff::trim};
}

Carving cross() {
    const Outline shape = Outline::turned({{0, 1.09f, corner},
                                           {0.062f, 1.09f, corner},
                                           {0.026f, 1.245f, corner},
                                           {0.135f, 1.218f, corner},
                                           {0.135f, 1.322f, corner},
                                           {0.026f, 1.295f, corner},
                                           {0.054f, 1.4f, corner},
                                           {0, 1.4f}});
    const auto field = [shape](glm::vec3 point) {
        const float lean = 0.36f * (point.z - 1.12f);
        return plate(shape.distance({point.x, point.z}), point.y - lean, 0.02f, 0.011f);
    };
    return {field, {{-0.14f, -0.04f, 1.08f}, {0.14f, 0.14f, 1.41f}}, 900, Stuff::trim};
}

} // namespace champion::shapes
