#include "graphics/shapes/horse.h"

#include "graphics/shapes/outline.h"

namespace champion::shapes {

namespace {

/// One lock of the mane, which falls from the crest down the side of the neck.
struct Lock {
    glm::vec3 root;
    glm::vec3 tip;
};

/// The back of the neck, from between the ears down to the foot.
Profile crest() {
    return {{0.06f, 1.03f},   {-0.02f, 1.025f}, {-0.125f, 0.965f}, {-0.2f, 0.84f},
            {-0.225f, 0.66f}, {-0.2f, 0.47f},   {-0.175f, 0.32f},  {-0.165f, 0.12f}};
}

Profile side_view() {
    using enum Joint;
    Profile profile{
        {0.13f, 0.12f, corner}, {0.178f, 0.24f},  {0.24f, 0.38f},          {0.218f, 0.485f},
        {0.135f, 0.595f},       {0.068f, 0.675f}, {0.055f, 0.73f, corner}, {0.15f, 0.725f},
        {0.235f, 0.7f},         {0.292f, 0.645f}, {0.352f, 0.636f},        {0.402f, 0.695f},
        {0.39f, 0.765f},        {0.3f, 0.86f},    {0.2f, 0.965f},          {0.125f, 1.015f}};
    const Profile back = crest();
    profile.insert(profile.end(), back.begin(), back.end());
    return profile;
}

/// The horse is broad in the chest, and narrows to the head and again to the muzzle.
float half_width_at(glm::vec3 point) {
    const float neck = glm::mix(0.15f, 0.092f, glm::smoothstep(0.35f, 0.9f, point.z));
    const float along_head = point.x + 0.5f * (0.85f - point.z);
    const float muzzle =
        glm::smoothstep(0.14f, 0.38f, along_head) * glm::smoothstep(0.5f, 0.64f, point.z);
    return glm::mix(neck, 0.06f, muzzle);
}

std::vector<Lock> mane_locks() {
    constexpr float spacing = 0.056f;
    const Curve line = trace(crest(), 0.00002f).front();
    std::vector<Lock> locks;
    glm::vec2 last = line.front().position + glm::vec2(spacing / 2, 0);
    for (const auto& point : line) {
        if (glm::distance(point.position, last) >= spacing && point.position.y > 0.28f) {
            last = point.position;
            const glm::vec2 root = last + 0.022f * point.outward();
            const glm::vec2 tip = last - 0.062f * point.outward() + 0.055f * point.tangent;
            const float side = 0.8f * half_width_at({tip.x, 0, tip.y});
            locks.push_back({{root.x, 0.012f, root.y}, {tip.x, side, tip.y}});
        }
    }
    return locks;
}

float with_muscles(float solid, glm::vec3 point) {
    const float cheek = egg(point, {0.115f, 0.062f, 0.815f}, {0.105f, 0.056f, 0.1f});
    const float neck = rod(point, {-0.04f, 0.04f, 0.76f}, {0.07f, 0.075f, 0.39f}, 0.06f, 0.095f);
    const float nose = rod(point, {0.17f, 0.02f, 0.955f}, {0.35f, 0.012f, 0.775f}, 0.034f, 0.026f);
    return join(join(join(solid, neck, 0.05f), cheek, 0.016f), nose, 0.02f);
}

float with_eye(float solid, glm::vec3 point) {
    const float brow = rod(point, {0.15f, 0.074f, 0.95f}, {0.215f, 0.06f, 0.92f}, 0.018f, 0.012f);
    const float socket = ball(point, {0.19f, 0.106f, 0.898f}, 0.036f);
    const float eyeball = ball(point, {0.187f, 0.068f, 0.9f}, 0.025f);
    return std::min(cut(join(solid, brow, 0.025f), socket, 0.014f), eyeball);
}

float with_muzzle(float solid, glm::vec3 point) {
    const float flare = ball(point, {0.362f, 0.036f, 0.738f}, 0.034f);
    const float nostril =
        rod(point, {0.382f, 0.052f, 0.735f}, {0.358f, 0.064f, 0.752f}, 0.017f, 0.011f);
    const glm::vec3 flat(point.x, 0, point.z);
    const float mouth = rod(flat, {0.385f, 0, 0.645f}, {0.3f, 0, 0.712f}, 0.014f, 0.007f);
    return cut(cut(join(solid, flare, 0.02f), nostril, 0.01f), mouth, 0.012f);
}

float with_ear(float solid, glm::vec3 point) {
    const glm::vec3 widest(0.072f, 0.064f, 1.035f);
    const float ear = std::min(rod(point, {0.055f, 0.05f, 0.97f}, widest, 0.032f, 0.034f),
                               rod(point, widest, {0.09f, 0.076f, 1.112f}, 0.034f, 0.008f));
    const float hollow =
        rod(point, {0.096f, 0.082f, 1.035f}, {0.1f, 0.086f, 1.085f}, 0.017f, 0.006f);
    return cut(join(solid, ear, 0.02f), hollow, 0.008f);
}

float with_mane(float solid, glm::vec3 point, const std::vector<Lock>& locks) {
    float mane = rod(point, {0.06f, 0, 1.025f}, {0.175f, 0, 0.995f}, 0.032f, 0.014f);
    for (const Lock& lock : locks) {
        mane = join(mane, rod(point, lock.root, lock.tip, 0.036f, 0.019f), 0.008f);
    }
    return join(solid, mane, 0.01f);
}

} // namespace

Carving horse() {
    const auto field = [outline = Outline(side_view()), locks = mane_locks()](glm::vec3 point) {
        point.y = std::abs(point.y);
        const float half_width = half_width_at(point);
        const float edge = outline.distance({point.x, point.z});
        float solid = plate(edge, point.y, half_width, 0.85f * half_width);

        solid = with_muscles(solid, point);
        solid = with_eye(solid, point);
        solid = with_muzzle(solid, point);
        solid = with_ear(solid, point);
        return with_mane(solid, point, locks);
    };
    return {field, {{-0.3f, -0.2f, 0.11f}, {0.42f, 0.2f, 1.15f}}, 7000};
}

} // namespace champion::shapes
