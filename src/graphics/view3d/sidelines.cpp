#include "graphics/view3d/sidelines.h"

#include <glm/gtx/rotate_vector.hpp>

namespace champion::view3d {

std::vector<Pose> sideline_poses(const std::vector<Piece>& captured,
                                 const shapes::BoardDesign& design, float turn) {
    constexpr float scale = 0.62f;
    constexpr int places = 15;
    const Color far_side = (std::lround(turn / 90) & 3) < 2 ? Color::black : Color::white;
    ByColor<int> placed{};
    std::vector<Pose> poses;
    for (const Piece piece : captured) {
        const int place = placed[piece.color()]++;
        const float out = design.half_side() + (place % 2 == 0 ? 0.32f : 0.68f);
        const glm::vec3 foot(piece.color() == far_side ? out : -out,
                             4.3f - 0.35f * static_cast<float>(place), -design.thickness());
        if (place < places) {
            poses.push_back(
                {piece, glm::rotateZ(foot, glm::radians(std::remainder(turn, 90.0f))), scale});
        }
    }
    return poses;
}

float sideline_opacity(float turn) {
    return 1 - glm::smoothstep(25.0f, 42.0f, std::abs(std::remainder(turn, 90.0f)));
}

} // namespace champion::view3d
