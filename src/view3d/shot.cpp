#include "view3d/shot.h"

#include "view3d/coordinates.h"
#include "view3d/marks.h"

namespace champion::view3d {

namespace {

/// A piece that is lifted higher passes over the rest. A lower one slides between them.
constexpr float clearing_lift = 0.12f;

struct Actor {
    Pose pose;
    float opacity = 1;
    std::optional<Square> square; ///< Where it rests.
};

/// From the back to the front. Pieces stand upright on ground of their own, so of any two the one
/// whose foot is nearer to the eye's is in front at every pixel, and no depth buffer is needed.
std::vector<Actor> actors_of(const board::Scene& scene, const Camera& camera) {
    const auto distance = [&](const Actor& actor) {
        const glm::vec3 foot = actor.pose.foot;
        return foot.z > clearing_lift ? -1 : glm::length(glm::vec2(foot - camera.eye()));
    };
    std::vector<Actor> actors;
    const auto add = [&](const Actor& actor) {
        const auto first_nearer =
            std::ranges::upper_bound(actors, distance(actor), std::ranges::greater(), distance);
        actors.insert(first_nearer, actor);
    };
    for (const Square square : scene.resting.occupied()) {
        add({{scene.resting.at(square), camera.in_room(board::centre_of(square))}, 1, square});
    }
    for (const board::MovingPiece& moving : scene.moving) {
        const glm::vec3 foot = camera.in_room(moving.at) + glm::vec3(0, 0, moving.lift);
        add({{moving.piece, foot}, moving.opacity});
    }
    return actors;
}

} // namespace

Shot::Shot(Studio& studio, const shapes::BoardDesign& design, QSize size,
           const board::Viewpoint& viewpoint)
    : studio_(&studio),
      camera_(Camera::framing(design, studio.height_of(Role::king), size, viewpoint)),
      detail_(viewpoint.in_motion ? Detail::coarse : Detail::fine),
      board_(std::make_shared<const Sprite>(studio.board(camera_, detail_))) {
    for (Sprite& sprite : coordinate_sprites(camera_, design, viewpoint.turn)) {
        coordinates_.push_back(std::make_shared<const Sprite>(std::move(sprite)));
    }
}

void Shot::lay_out(const board::Scene& scene, std::vector<Layer>& layers) {
    layers.push_back({board_});
    if (scene.coordinates) {
        for (const SharedSprite& sprite : coordinates_) {
            layers.push_back({sprite});
        }
    }
    lay_out_marks(scene, false, layers);
    lay_out_arrows(scene, 1, layers);
    lay_out_pieces(scene, layers);
    // Arrows show faintly through the pieces, or a king could hide a short one altogether.
    lay_out_arrows(scene, 0.3f, layers);
    lay_out_marks(scene, true, layers);
}

void Shot::lay_out_marks(const board::Scene& scene, bool over_pieces, std::vector<Layer>& layers) {
    for (const MarkStyle& style : mark_styles()) {
        const float opacity = over_pieces ? style.through_pieces : 1;
        for (const Square square : opacity > 0 ? scene.marks.*style.squares : Bitboard()) {
            const auto make = [&] { return mark_sprite(camera_, style, square); };
            layers.push_back({marks_.get({style.squares, square}, make), opacity});
        }
    }
}

void Shot::lay_out_arrows(const board::Scene& scene, float opacity, std::vector<Layer>& layers) {
    for (const board::Arrow& arrow : scene.marks.arrows) {
        const bool ends_at_piece =
            (scene.resting.occupied() | scene.marks.covered).contains(arrow.to);
        const auto make = [&] { return arrow_sprite(camera_, arrow, ends_at_piece); };
        layers.push_back({arrows_.get({arrow, ends_at_piece}, make), opacity});
    }
}

void Shot::lay_out_pieces(const board::Scene& scene, std::vector<Layer>& layers) {
    const std::vector<Actor> actors = actors_of(scene, camera_);
    for (const Actor& actor : actors) {
        const auto make = [&] { return studio_->ground(camera_, detail_, actor.pose); };
        layers.push_back({grounds_.get(actor.pose, make), actor.opacity});
    }
    resting_.clear();
    for (const Actor& actor : actors) {
        const auto make = [&] { return studio_->piece(camera_, detail_, actor.pose); };
        layers.push_back({pieces_.get(actor.pose, make), actor.opacity});
        if (actor.square) {
            resting_.push_back({*actor.square, layers.back().sprite});
        }
    }
}

std::optional<Square> Shot::piece_at(QPoint pixel) const {
    std::optional<Square> nearest;
    for (const auto& [square, sprite] : resting_) {
        if (sprite->covers(pixel)) {
            nearest = square;
        }
    }
    return nearest;
}

} // namespace champion::view3d
