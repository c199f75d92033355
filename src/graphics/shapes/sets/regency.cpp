#include "graphics/shapes/carvings.h"
#include "graphics/shapes/horse.h"
#include "graphics/shapes/sets.h"

namespace champion::shapes {
namespace regency {
namespace {

using enum Joint;

/// Turns a piece from the foot up, one ornament after another.
class Turner {
public:
    explicit Turner(float radius)
        : profile_(footed({{0, 0, corner},
                           {0.98f, 0, corner},
                           {1, 0.06f},
                           {0.96f, 0.13f, corner},
                           {0.8f, 0.16f, corner},
                           {0.79f, 0.22f},
                           {0.7f, 0.27f, corner},
                           {0.4f, 0.36f},
                           {0.24f, 0.52f, corner}},
                          radius, {})) {}

    /// Swells quickly to `radius`, and draws in slowly to a neck at `top`.
    Turner& urn(float radius, float top, float neck) {
        const float bottom = height();
        add({{0.85f * radius, glm::mix(bottom, top, 0.12f)},
             {radius, glm::mix(bottom, top, 0.3f)},
             {glm::mix(radius, neck, 0.72f), glm::mix(bottom, top, 0.68f)},
             {neck, top, corner}});
        return *this;
    }

    /// A thin flange, with a hollow above it up to `top`.
    Turner& disc(float radius, float top, float neck = 0.048f) {
        const float bottom = height();
        add({{radius - 0.014f, bottom + 0.02f},
             {radius, bottom + 0.033f},
             {radius - 0.014f, bottom + 0.046f, corner},
             {neck + 0.018f, glm::mix(bottom + 0.05f, top, 0.4f)},
             {neck, top, corner}});
        return *this;
    }

    Profile ball(float radius) {
        const float centre = height() + 0.9f * radius;
        return finish({{0.9f * radius, centre - 0.43f * radius},
                       {0.95f * radius, centre + 0.3f * radius},
                       {0.55f * radius, centre + 0.83f * radius},
                       {0, centre + radius}});
    }

    Profile finish(const Profile& rest) {
        add(rest);
        return profile_;
    }

private:
    float height() const { return profile_.back().z; }
    void add(const Profile& knots) { profile_.insert(profile_.end(), knots.begin(), knots.end()); }

    Profile profile_;
};

PieceDesign pawn() {
    return {Turner(0.235f).urn(0.105f, 0.46f, 0.04f).disc(0.115f, 0.56f, 0.04f).ball(0.1f)};
}

PieceDesign rook() {
    return {Turner(0.28f)
                .disc(0.15f, 0.25f, 0.07f)
                .finish({{0.145f, 0.29f, corner},
                         {0.15f, 0.32f},
                         {0.13f, 0.35f, corner},
                         {0.112f, 0.53f},
                         {0.108f, 0.72f, corner},
                         {0.16f, 0.76f},
                         {0.183f, 0.8f, corner},
                         {0.186f, 0.84f, corner},
                         {0.15f, 0.86f, corner},
                         {0, 0.875f}}),
            {refitted(battlements(), {0.84f, 0.84f, 0.9f}, 0.775f, 0.84f)}};
}

PieceDesign knight() {
    return {Turner(0.28f)
                .urn(0.115f, 0.33f, 0.06f)
                .finish({{0.15f, 0.36f}, {0.178f, 0.385f}, {0.155f, 0.41f, corner}, {0, 0.415f}}),
            {refitted(horse(), {0.78f, 0.74f, 0.74f}, 0.2f, 0.435f)},
            {195, -15}};
}

PieceDesign bishop() {
    return {Turner(0.27f)
                .urn(0.13f, 0.6f, 0.044f)
                .disc(0.15f, 0.69f)
                .disc(0.105f, 0.78f)
                .finish({{0, 0.785f}}),
            {refitted(mitre(), {0.8f, 0.8f, 0.88f}, 0.68f, 0.76f)},
            {-25, -25}};
}

PieceDesign queen() {
    const glm::vec3 scale(0.78f, 0.78f, 0.74f);
    return {Turner(0.3f)
                .urn(0.15f, 0.68f, 0.048f)
                .disc(0.185f, 0.79f)
                .disc(0.145f, 0.9f)
                .disc(0.11f, 1, 0.066f)
                .finish({{0, 1.005f}}),
            {refitted(coronet(), scale, 0.85f, 0.98f), refitted(pearls(), scale, 0.85f, 0.98f)}};
}

PieceDesign king() {
    return {Turner(0.315f)
                .urn(0.165f, 0.68f, 0.052f)
                .disc(0.2f, 0.79f)
                .disc(0.165f, 0.9f)
                .disc(0.125f, 0.99f, 0.056f)
                .finish({{0.085f, 1.05f},
                         {0.135f, 1.105f, corner},
                         {0.128f, 1.125f},
                         {0.06f, 1.155f},
                         {0, 1.165f}}),
            {refitted(cross(), glm::vec3(0.86f), 1.12f, 1.16f)}};
}

} // namespace
} // namespace regency

SetDesign regency_set() {
    using namespace regency;
    return {pawn(), knight(), bishop(), rook(), queen(), king()};
}

} // namespace champion::shapes
