#include "view3d/studio.h"

#include "view3d/shaders.h"

#include <glm/gtx/transform.hpp>

namespace champion::view3d {

namespace {

constexpr std::array<glm::vec3, 4> unit_corners{{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}};
constexpr std::array<std::uint32_t, 6> unit_triangles{0, 1, 2, 0, 2, 3};

GpuMesh uploaded(const shapes::Mesh& mesh) {
    return {std::as_bytes(std::span(mesh.vertices)), {3, 3, 2}, mesh.indices};
}

GpuMesh uploaded(const std::vector<shapes::BoardVertex>& triangles) {
    return {std::as_bytes(std::span(triangles)), {3, 3, 2, 3, 3}};
}

/// Samples along each side of a piece's pixel. The pixels of a large view are fine enough with
/// fewer.
int piece_samples(const Camera& camera, Detail detail) {
    if (detail == Detail::coarse) {
        return 1;
    }
    return std::min(camera.view().width(), camera.view().height()) > 1000 ? 2 : 3;
}

/// The canvas renders upside down, which makes front faces clockwise unless they are mirrored.
void prepare_for_solids(bool mirrored) {
    gl().glDisable(GL_BLEND);
    gl().glEnable(GL_DEPTH_TEST);
    gl().glEnable(GL_CULL_FACE);
    gl().glFrontFace(mirrored ? GL_CCW : GL_CW);
}

} // namespace

Studio::Studio(std::unique_ptr<Canvas> canvas, const shapes::Kit& kit, const shapes::Theme& theme)
    : canvas_(std::move(canvas)),
      theme_(theme),
      piece_shader_(shaders::piece_vertex, shaders::piece_fragment),
      board_shader_(shaders::board_vertex, shaders::board_fragment),
      shadow_shader_(shaders::shadow_vertex, shaders::shadow_fragment),
      board_(uploaded(shapes::board_triangles(theme.board))),
      grain_(kit.grain, Texture::Kind::tile),
      board_shadow_(decal_of(shapes::slab_shadow(theme.board.half_side()))),
      unit_square_(std::as_bytes(std::span(unit_corners)), {3}, unit_triangles) {
    for (const Role role : all_roles) {
        figures_[role] = figure_of(kit.models[role]);
        for (const Color color : both_colors) {
            shadows_[Piece(color, role)] = decal_of(kit.shadows[Piece(color, role)]);
        }
    }
}

Studio::Figure Studio::figure_of(const shapes::Model& model) {
    Figure figure{.fine = uploaded(model.fine),
                  .coarse = uploaded(model.coarse),
                  .facing = model.facing,
                  .height = model.fine.bounds().high.z};
    // Pushed out a little, the coarse mesh's few vertices enclose the fine mesh too.
    for (const shapes::Vertex& vertex : model.coarse.vertices) {
        figure.points.push_back(vertex.position + 0.03f * vertex.normal);
    }
    return figure;
}

Studio::Decal Studio::decal_of(const shapes::Shadow& shadow) {
    return {Texture(shadow.darkness, Texture::Kind::decal),
            glm::translate(glm::vec3(shadow.corner, 0)) * glm::scale(glm::vec3(shadow.span))};
}

bool Studio::is_ready() const {
    return piece_shader_.is_linked() && board_shader_.is_linked() && shadow_shader_.is_linked();
}

Sprite Studio::board(const Camera& camera, Detail detail) {
    const glm::vec3 fall = theme_.board.thickness() * glm::vec3(shapes::shadow_slant.x, -0.2f, -1);
    Decal shadow = board_shadow_;
    shadow.placing = glm::translate(fall) * camera.turntable() * shadow.placing;
    const QRect area = camera.area_of(unit_corners, shadow.placing) |
                       camera.area_of(unit_corners, glm::translate(-fall) * shadow.placing);
    return canvas_->render(area, detail == Detail::fine ? 2 : 1, [&](const glm::mat4& lens) {
        prepare_for_solids(false);
        board_shader_.use();
        board_shader_.set("projection", lens * camera.projection());
        board_shader_.set("placing", camera.turntable());
        grain_.bind();
        board_.draw();
        draw_shadow(lens * camera.projection(), shadow, 1);
    });
}

Sprite Studio::piece(const Camera& camera, Detail detail, const Pose& pose) {
    const QRect area = camera.area_of(figures_[pose.piece.role()].points, placing_of(pose));
    return canvas_->render(area, piece_samples(camera, detail), [&](const glm::mat4& lens) {
        draw_piece(camera, lens, pose, detail, 0);
    });
}

Sprite Studio::ground(const Camera& camera, Detail detail, const Pose& pose) {
    const float lift = pose.foot.z;
    Decal shadow = shadows_[pose.piece];
    shadow.placing =
        glm::translate(pose.foot + lift * glm::vec3(shapes::shadow_slant, -1)) * shadow.placing;
    QRect area = camera.area_of(unit_corners, shadow.placing);
    const bool reflected = detail == Detail::fine && theme_.board.polish > 0;
    if (reflected) {
        const glm::mat4 mirrored = glm::scale(glm::vec3(1, 1, -1)) * placing_of(pose);
        area |= camera.area_of(figures_[pose.piece.role()].points, mirrored);
    }
    return canvas_->render(area, 1, [&](const glm::mat4& lens) {
        if (reflected) {
            draw_piece(camera, lens, pose, Detail::coarse, theme_.board.polish);
        }
        gl().glDisable(GL_DEPTH_TEST);
        draw_shadow(lens * camera.projection(), shadow, 1 / (1 + 1.5f * lift));
    });
}

glm::mat4 Studio::placing_of(const Pose& pose) const {
    const float facing = figures_[pose.piece.role()].facing[pose.piece.color()];
    return glm::translate(pose.foot) * glm::rotate(glm::radians(facing), glm::vec3(0, 0, 1));
}

void Studio::draw_piece(const Camera& camera, const glm::mat4& lens, const Pose& pose,
                        Detail detail, float polish) {
    const shapes::Finish& finish = theme_.finishes[pose.piece.color()];
    prepare_for_solids(polish > 0);
    piece_shader_.use();
    piece_shader_.set("projection", lens * camera.projection());
    piece_shader_.set("placing", placing_of(pose));
    piece_shader_.set("eye", camera.eye());
    piece_shader_.set("body", finish.body);
    piece_shader_.set("trim", finish.trim);
    piece_shader_.set("rim", finish.rim);
    piece_shader_.set("contour", finish.contour);
    piece_shader_.set("gloss", finish.gloss);
    piece_shader_.set("foot", finish.foot);
    piece_shader_.set("polish", polish);
    piece_shader_.set("board_half_side", theme_.board.half_side());
    piece_shader_.set("turntable", camera.turntable());
    const Figure& figure = figures_[pose.piece.role()];
    (detail == Detail::fine ? figure.fine : figure.coarse).draw();
}

/// A shadow slides under what is already drawn. With the depth test on, it skips all of that.
void Studio::draw_shadow(const glm::mat4& projection, const Decal& decal, float strength) {
    gl().glDisable(GL_CULL_FACE);
    gl().glEnable(GL_BLEND);
    gl().glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    shadow_shader_.use();
    shadow_shader_.set("projection", projection);
    shadow_shader_.set("placing", decal.placing);
    shadow_shader_.set("strength", strength);
    decal.darkness.bind();
    unit_square_.draw();
}

} // namespace champion::view3d
