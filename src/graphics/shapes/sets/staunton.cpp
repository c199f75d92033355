#include "graphics/shapes/carvings.h"
#include "graphics/shapes/horse.h"
#include "graphics/shapes/sets.h"

namespace champion::shapes {

namespace staunton {
namespace {

using enum Joint;

Profile on_foot(float radius, const Profile& rest) {
    return footed({{0, 0, corner},
                   {0.98f, 0, corner},
                   {1, 0.07f},
                   {0.98f, 0.15f, corner},
                   {0.93f, 0.17f, corner},
                   {0.955f, 0.25f},
                   {0.91f, 0.36f},
                   {0.72f, 0.49f, corner},
                   {0.735f, 0.55f},
                   {0.66f, 0.61f, corner}},
                  radius, rest);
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
} // namespace staunton

SetDesign staunton_set() {
    using namespace staunton;
    return {pawn(), knight(), bishop(), rook(), queen(), king()};
}

} // namespace champion::shapes
