#include "graphics/shapes/carvings.h"
#include "graphics/shapes/horse.h"
#include "graphics/shapes/sets.h"

namespace champion::shapes {
namespace club {
namespace {

using enum Joint;

Profile on_foot(float radius, const Profile& rest) {
    return footed({{0, 0, corner},
                   {0.97f, 0, corner},
                   {1, 0.1f},
                   {0.99f, 0.22f},
                   {0.9f, 0.35f},
                   {0.72f, 0.42f, corner}},
                  radius, rest);
}

/// A thick stem up to one plump collar at `height`, and the rest of the profile.
Profile collared(float foot, float neck, float height, const Profile& rest) {
    Profile profile = on_foot(foot, {{glm::mix(0.72f * foot, neck, 0.62f), 0.5f * height},
                                     {neck, height - 0.045f, corner},
                                     {neck + 0.065f, height - 0.028f},
                                     {neck + 0.085f, height},
                                     {neck + 0.065f, height + 0.028f},
                                     {neck - 0.005f, height + 0.045f, corner}});
    profile.insert(profile.end(), rest.begin(), rest.end());
    return profile;
}

PieceDesign pawn() {
    return {collared(0.29f, 0.098f, 0.4f,
                     {{0.148f, 0.52f}, {0.143f, 0.615f}, {0.085f, 0.687f}, {0, 0.712f}})};
}

PieceDesign rook() {
    return {on_foot(0.345f, {{0.215f, 0.28f},
                             {0.195f, 0.42f},
                             {0.195f, 0.54f, corner},
                             {0.245f, 0.575f},
                             {0.268f, 0.62f, corner},
                             {0.271f, 0.68f, corner},
                             {0.215f, 0.72f, corner},
                             {0.13f, 0.748f},
                             {0, 0.758f}}),
            {refitted(battlements(), {1.22f, 1.22f, 1.15f}, 0.775f, 0.68f)}};
}

PieceDesign knight() {
    return {on_foot(0.345f, {{0.24f, 0.17f, corner}, {0, 0.175f}}),
            {refitted(horse(), {1.03f, 1.35f, 0.86f}, 0.2f, 0.175f)},
            {195, -15}};
}

PieceDesign bishop() {
    return {collared(0.33f, 0.112f, 0.5f, {{0, 0.55f}}),
            {refitted(mitre(), {1.3f, 1.3f, 1.08f}, 0.68f, 0.53f)},
            {-25, -25}};
}

PieceDesign queen() {
    const glm::vec3 scale(1.2f, 1.2f, 1.05f);
    return {collared(0.365f, 0.125f, 0.68f, {{0, 0.73f}}),
            {refitted(coronet(), scale, 0.85f, 0.71f), refitted(pearls(), scale, 0.85f, 0.71f)}};
}

PieceDesign king() {
    return {collared(0.38f, 0.14f, 0.68f,
                     {{0.165f, 0.83f},
                      {0.222f, 0.93f, corner},
                      {0.215f, 0.96f},
                      {0.13f, 1.005f},
                      {0, 1.02f}}),
            {refitted(cross(), {1.25f, 1.5f, 1.05f}, 1.12f, 1.015f)}};
}

} // namespace
} // namespace club

SetDesign club_set() {
    using namespace club;
    return {pawn(), knight(), bishop(), rook(), queen(), king()};
}

} // namespace champion::shapes
