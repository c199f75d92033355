#include "graphics/shapes/outline.h"
#include "graphics/shapes/sets.h"

namespace champion::shapes {
namespace modern {
namespace {

using enum Joint;

constexpr float plinth_height = 0.075f;

/// A chamfered disc, and a cone that rises from it.
Profile on_plinth(float radius, float cone_radius, const Profile& rest) {
    return footed({{0, 0, corner},
                   {radius, 0, corner},
                   {radius, plinth_height - 0.018f, corner},
                   {radius - 0.018f, plinth_height, corner},
                   {cone_radius, plinth_height, corner}},
                  1, rest);
}

/// Seen from the side, with its edges eased.
float block(const Outline& side, glm::vec3 point, float half_depth) {
    return plate(side.distance({point.x, point.z}), point.y, half_depth, 0.016f);
}

PieceDesign pawn() {
    return {on_plinth(
        0.25f, 0.19f,
        {{0.05f, 0.47f, corner}, {0.112f, 0.52f}, {0.135f, 0.6f}, {0.095f, 0.692f}, {0, 0.73f}})};
}

PieceDesign rook() {
    const Outline side = Outline::turned({{0, 0.03f, corner},
                                          {0.19f, 0.03f, corner},
                                          {0.135f, 0.62f, corner},
                                          {0.19f, 0.68f, corner},
                                          {0.19f, 0.88f, corner},
                                          {0, 0.88f}});
    const auto field = [side](glm::vec3 point) {
        const float tower =
            cut(side.distance({point.x, point.z}), -side.distance({point.y, point.z}), 0.022f);
        const float slots =
            std::max(std::min(std::abs(point.x), std::abs(point.y)) - 0.062f, 0.77f - point.z);
        return cut(tower, slots, 0.018f);
    };
    return {on_plinth(0.31f, 0.1f, {{0, plinth_height}}),
            {{field, {{-0.2f, -0.2f, 0.02f}, {0.2f, 0.2f, 0.89f}}, 4200, Stuff::body, true}},
            {22, 22}};
}

PieceDesign knight() {
    const Outline side({{-0.2f, 0.03f, corner},
                        {0.2f, 0.03f, corner},
                        {0.2f, 0.16f, corner},
                        {0.01f, 0.63f, corner},
                        {0.3f, 0.56f, corner},
                        {0.37f, 0.7f, corner},
                        {0.08f, 0.93f, corner},
                        {0.06f, 1.05f, corner},
                        {-0.09f, 0.94f, corner},
                        {-0.22f, 0.7f, corner}});
    const auto half_depth = [](glm::vec3 point) {
        return 0.135f - 0.06f * point.z - 0.07f * point.x;
    };
    const auto head = [=](glm::vec3 point) { return block(side, point, half_depth(point)); };
    const auto eyes = [](glm::vec3 point) {
        return ball({point.x, std::abs(point.y), point.z}, {0.075f, 0.066f, 0.8f}, 0.034f);
    };
    return {on_plinth(0.31f, 0.1f, {{0, plinth_height}}),
            {{head, {{-0.23f, -0.16f, 0.02f}, {0.38f, 0.16f, 1.06f}}, 4200, Stuff::body, true},
             {eyes, {{0.03f, -0.11f, 0.76f}, {0.12f, 0.11f, 0.84f}}, 400, Stuff::trim}},
            {195, -15}};
}

PieceDesign bishop() {
    const Outline spindle = Outline::turned({{0, 0.56f, corner},
                                             {0.05f, 0.57f, corner},
                                             {0.165f, 0.76f, corner},
                                             {0.012f, 1.14f, corner},
                                             {0, 1.14f}});
    const auto field = [spindle](glm::vec3 point) {
        const glm::vec3 from_root = point - glm::vec3(-0.01f, 0, 0.79f);
        const float slit = std::max(std::abs(glm::dot(from_root, {0.7f, 0, -0.71f})) - 0.022f,
                                    -glm::dot(from_root, {0.71f, 0, 0.7f}));
        return cut(spindle.distance(on_lathe(point)), slit, 0.012f);
    };
    return {on_plinth(0.29f, 0.215f, {{0.056f, 0.6f, corner}, {0, 0.6f}}),
            {{field, {{-0.17f, -0.17f, 0.55f}, {0.17f, 0.17f, 1.15f}}, 2600}},
            {-25, -25}};
}

PieceDesign queen() {
    const auto orb = [](glm::vec3 point) { return ball(point, {0, 0, 1.155f}, 0.105f); };
    return {
        on_plinth(
            0.325f, 0.25f,
            {{0.068f, 0.76f, corner}, {0.215f, 1.07f, corner}, {0.2f, 1.085f, corner}, {0, 1.04f}}),
        {{orb, {{-0.11f, -0.11f, 1.04f}, {0.11f, 0.11f, 1.27f}}, 1400, Stuff::trim}}};
}

PieceDesign king() {
    const Outline side = Outline::turned({{0, 1, corner},
                                          {0.044f, 1, corner},
                                          {0.044f, 1.19f, corner},
                                          {0.15f, 1.19f, corner},
                                          {0.15f, 1.29f, corner},
                                          {0.044f, 1.29f, corner},
                                          {0.044f, 1.4f, corner},
                                          {0, 1.4f}});
    const auto cross = [side](glm::vec3 point) {
        return block(side, {point.x, point.y - 0.3f * (point.z - 1.06f), point.z}, 0.036f);
    };
    return {on_plinth(0.34f, 0.265f,
                      {{0.1f, 0.82f, corner},
                       {0.17f, 0.9f, corner},
                       {0.17f, 1.01f, corner},
                       {0.14f, 1.04f, corner},
                       {0, 1.06f}}),
            {{cross, {{-0.16f, -0.06f, 0.99f}, {0.16f, 0.15f, 1.41f}}, 1400, Stuff::trim, true}}};
}

} // namespace
} // namespace modern

SetDesign modern_set() {
    using namespace modern;
    return {pawn(), knight(), bishop(), rook(), queen(), king()};
}

} // namespace champion::shapes
