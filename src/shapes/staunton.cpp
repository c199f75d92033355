#include "shapes/staunton.h"

#include "shapes/horse.h"
#include "shapes/outline.h"

namespace champion::shapes {

namespace {

using enum Joint;

/// The foot that the whole set shares, followed by the rest of a piece's profile.
Profile on_foot(float radius, const Profile& rest) {
    Profile profile{{0, 0, corner},         {0.98f, 0, corner},     {1, 0.07f},
                    {0.98f, 0.15f, corner}, {0.93f, 0.17f, corner}, {0.955f, 0.25f},
                    {0.91f, 0.36f},         {0.72f, 0.49f, corner}, {0.735f, 0.55f},
                    {0.66f, 0.61f, corner}};
    for (Knot& knot : profile) {
        knot.x *= radius;
        knot.z *= radius;
    }
    profile.insert(profile.end(), rest.begin(), rest.end());
    return profile;
}

PieceDesign pawn() {
    return {on_foot(0.255f, {{0.115f, 0.22f},
                             {0.076f, 0.34f},
                             {0.062f, 0.485f, corner},
                             {0.13f, 0.502f},
                             {0.148f, 0.52f},
                             {0.13f, 0.537f},
                             {0.064f, 0.558f, corner},
                             {0.119f, 0.625f},
                             {0.113f, 0.715f},
                             {0.064f, 0.772f},
                             {0, 0.79f}})};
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

PieceDesign rook() {
    return {on_foot(0.305f, {{0.178f, 0.27f},
                             {0.148f, 0.43f},
                             {0.14f, 0.62f, corner},
                             {0.176f, 0.636f},
                             {0.172f, 0.668f, corner},
                             {0.204f, 0.692f},
                             {0.218f, 0.73f, corner},
                             {0.222f, 0.775f, corner},
                             {0.18f, 0.8f, corner},
                             {0.11f, 0.818f},
                             {0, 0.826f}}),
            {battlements()}};
}

PieceDesign knight() {
    return {on_foot(0.315f, {{0.196f, 0.206f, corner}, {0, 0.206f}}), {horse()}, {195, -15}};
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

PieceDesign bishop() {
    return {on_foot(0.29f, {{0.132f, 0.26f},
                            {0.09f, 0.41f},
                            {0.073f, 0.575f, corner},
                            {0.15f, 0.594f},
                            {0.172f, 0.612f},
                            {0.15f, 0.63f},
                            {0.1f, 0.645f, corner},
                            {0.116f, 0.664f},
                            {0.095f, 0.684f, corner},
                            {0, 0.69f}}),
            {mitre()},
            {-25, -25}};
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

PieceDesign queen() {
    return {on_foot(0.325f, {{0.158f, 0.3f},
                             {0.102f, 0.49f},
                             {0.083f, 0.735f, corner},
                             {0.165f, 0.755f},
                             {0.19f, 0.775f},
                             {0.165f, 0.795f},
                             {0.115f, 0.81f, corner},
                             {0.134f, 0.832f},
                             {0.11f, 0.855f, corner},
                             {0, 0.865f}}),
            {coronet(), pearls()}};
}

/// A cross pattée. It leans away from the viewer, who looks down on it and would see little else
/// than its top.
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

PieceDesign king() {
    return {on_foot(0.34f, {{0.168f, 0.31f},
                            {0.112f, 0.5f},
                            {0.092f, 0.745f, corner},
                            {0.175f, 0.765f},
                            {0.2f, 0.785f},
                            {0.175f, 0.805f},
                            {0.122f, 0.82f, corner},
                            {0.14f, 0.84f},
                            {0.1f, 0.865f, corner},
                            {0.122f, 0.95f},
                            {0.172f, 1.04f, corner},
                            {0.176f, 1.058f},
                            {0.158f, 1.072f, corner},
                            {0.115f, 1.094f},
                            {0.074f, 1.102f, corner},
                            {0.066f, 1.12f},
                            {0, 1.13f}}),
            {cross()}};
}

} // namespace

SetDesign staunton_set() {
    return {pawn(), knight(), bishop(), rook(), queen(), king()};
}

} // namespace champion::shapes
