#include "graphics/view3d/shot.h"

#include "graphics/view/plain_ink.h"
#include "graphics/view3d/coordinates.h"
#include "graphics/view3d/marks.h"
#include "graphics/view3d/sidelines.h"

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
std::vector<Actor> actors_of(const board::Scene& scene, const Camera& camera,
                             const shapes::BoardDesign& design) {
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
    const float turn = scene.viewpoint.turn;
    const std::vector<Pose> captured = sideline_poses(scene.captured, design, turn);
    for (const Pose& pose : captured) {
        add({pose, sideline_opacity(turn) *
                       (&pose == &captured.back() ? scene.last_captured_opacity : 1)});
    }
    std::erase_if(actors, [](const Actor& actor) { return actor.opacity == 0; });
    return actors;
}

/// In the study the camera stands back a little, to show the desk.
board::Viewpoint seen_in(const SceneStyle& theme, board::Viewpoint viewpoint) {
    viewpoint.zoom *= theme.in_study ? 0.9f : 1;
    return viewpoint;
}

} // namespace

Shot::Shot(Studio& studio, QSize size, const board::Viewpoint& viewpoint)
    : studio_(&studio),
      camera_(Camera::framing(*studio.theme().board, studio.height_of(Role::king), size,
                              seen_in(studio.theme(), viewpoint))),
      detail_(viewpoint.in_motion ? Detail::coarse : Detail::fine),
      board_(std::make_shared<const Sprite>(studio.board(camera_, detail_))) {
    for (Sprite& sprite : coordinate_sprites(camera_, *studio.theme().board, viewpoint.turn)) {
        if (is_plain()) {
            sprite.image = view::plain::stencilled(sprite.image, view::plain::lettering, 90);
        }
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
    lay_out_arrows(scene, is_plain() ? 1 : 0.3f, layers);
    if (!is_plain()) {
        lay_out_marks(scene, true, layers);
    }
}

void Shot::lay_out_marks(const board::Scene& scene, bool over_pieces, std::vector<Layer>& layers) {
    for (const MarkStyle& style : mark_styles()) {
        const float opacity = over_pieces ? style.through_pieces : 1;
        for (const Square square : opacity > 0 ? scene.marks.*style.squares : Bitboard()) {
            const auto make = [&] {
                Sprite sprite = mark_sprite(camera_, style, square);
                sprite.image =
                    is_plain() ? view::plain::mark(sprite.image, style.squares) : sprite.image;
                return sprite;
            };
            layers.push_back({marks_.get({style.squares, square}, make), opacity});
        }
    }
}

void Shot::lay_out_arrows(const board::Scene& scene, float opacity, std::vector<Layer>& layers) {
    for (const Arrow& arrow : scene.marks.arrows) {
        const bool ends_at_piece =
            (scene.resting.occupied() | scene.marks.covered).contains(arrow.to);
        const auto make = [&] {
            Sprite sprite = arrow_sprite(camera_, arrow, ends_at_piece);
            if (is_plain()) {
                sprite.image =
                    view::plain::stencilled(sprite.image, view::plain::colour_of(arrow.meaning));
            }
            return sprite;
        };
        layers.push_back({arrows_.get({arrow, ends_at_piece}, make), opacity});
    }
}

void Shot::lay_out_pieces(const board::Scene& scene, std::vector<Layer>& layers) {
    constexpr float faded = 0.45f;
    const std::vector<Actor> actors = actors_of(scene, camera_, *studio_->theme().board);
    const std::vector<RestingPiece> kept_alive = std::exchange(resting_, {});
    std::vector<Pose> poses(actors.size());
    std::ranges::transform(actors, poses.begin(), &Actor::pose);
    const auto figures = pieces_.get_all(
        poses, [this](const auto& missing) { return studio_->pieces(camera_, detail_, missing); });
    const auto grounds =
        grounds_.get_all(is_plain() ? std::vector<Pose>() : poses, [this](const auto& missing) {
            return studio_->grounds(camera_, detail_, missing);
        });
    std::vector<Layer> pieces;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const Actor& actor = actors[index];
        const Pose& pose = actor.pose;
        Layer piece{figures[index], actor.opacity};
        if (actor.square) {
            resting_.push_back({*actor.square, piece.sprite});
            if (scene.looked_at && scene.looked_at != actor.square &&
                hides(*piece.sprite, *scene.looked_at)) {
                piece.opacity = faded;
            }
        }
        if (!is_plain()) {
            layers.push_back({grounds[index], piece.opacity * piece.opacity});
        } else if (piece.opacity < 1) {
            const Sprite& solid = *piece.sprite;
            piece = {ghosts_.get(
                pose, [&] { return Sprite{view::plain::stippled(solid.image), solid.corner}; })};
        }
        pieces.push_back(piece);
    }
    layers.insert(layers.end(), pieces.begin(), pieces.end());
}

/// Whether it covers enough of the middle of the square to be in the way.
bool Shot::hides(const Sprite& sprite, Square square) const {
    constexpr int reach = 4;
    const board::Point centre = board::centre_of(square);
    int covered = 0;
    for (int across = -reach; across <= reach; ++across) {
        for (int up = -reach; up <= reach; ++up) {
            const board::Point point{centre.x + 0.1f * static_cast<float>(across),
                                     centre.y + 0.1f * static_cast<float>(up)};
            covered += sprite.covers(camera_.pixel_of(point).toPoint()) ? 1 : 0;
        }
    }
    return covered >= 5;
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
