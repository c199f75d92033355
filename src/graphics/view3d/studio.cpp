#include "graphics/view3d/studio.h"

#include "graphics/view/plain_ink.h"
#include "graphics/view3d/edging.h"

#include <glm/gtx/transform.hpp>

namespace champion::view3d {

namespace {

constexpr std::array<glm::vec3, 4> unit_corners{{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}};
constexpr std::array<std::uint32_t, 6> unit_triangles{0, 1, 2, 0, 2, 3};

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

/// What is drawn next slides under what is there. With the depth test on, it skips all of that.
void prepare_to_draw_under() {
    gl().glEnable(GL_BLEND);
    gl().glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
}

/// Wood runs up a piece, and the veins of marble go through it aslant. Each kind of piece is cut
/// from another part of the block.
glm::mat4 grain_through(Piece piece, shapes::Grain grain) {
    const glm::mat4 wood({0, 0.3f, 0, 0}, {0, 0.12f, 0, 0}, {0.16f, 0.02f, 0, 0}, {0, 0, 0, 1});
    const glm::mat4 marble({0.26f, 0, 0, 0}, {0.06f, 0.14f, 0, 0}, {0, 0.22f, 0, 0}, {0, 0, 0, 1});
    const auto block = static_cast<float>(static_cast<std::size_t>(piece));
    return glm::translate(block * glm::vec3(0.37f, 0.23f, 0)) *
           (grain == shapes::Grain::wood ? wood : marble);
}

} // namespace

Studio::Studio(std::unique_ptr<Canvas> canvas)
    : canvas_(std::move(canvas)),
      unit_square_(std::as_bytes(std::span(unit_corners)), {3}, unit_triangles) {}

const Figure& Studio::figure(Role role) {
    canvas_->make_current();
    return props_.figures(theme_.set)[role];
}

Sprite Studio::board(const Camera& camera, Detail detail) {
    canvas_->make_current();
    const shapes::BoardDesign& design = *theme_.board;
    const Slab& slab = props_.slab(design);
    const glm::vec3 fall =
        design.thickness() * glm::vec3(shapes::shadow_slant.x, -0.2f, -1) + glm::vec3(0, 0, 0.02f);
    const Decal shadow{slab.shadow.darkness,
                       glm::translate(fall) * camera.turntable() * slab.shadow.placing};
    const QRect area =
        theme_.in_study ? camera.view()
                        : camera.area_of(unit_corners, shadow.placing) |
                              camera.area_of(unit_corners, glm::translate(-fall) * shadow.placing);
    const auto draw = [&](const glm::mat4& lens) {
        const glm::mat4 projection = lens * camera.projection();
        prepare_for_solids(false);
        draw_timber(projection, camera.turntable(), slab.mesh, design.grain);
        if (theme_.in_study) {
            draw_study(projection,
                       glm::translate(glm::vec3(0, 0, -design.thickness())) * camera.turntable(),
                       shadow);
        } else if (!theme_.plain) {
            draw_shadow(projection, shadow, 1);
        }
    };
    const std::array order{Canvas::Order{area, draw}};
    return canvas_->render(order, detail == Detail::fine && !theme_.plain ? 2 : 1).front();
}

void Studio::draw_timber(const glm::mat4& projection, const glm::mat4& placing, const GpuMesh& mesh,
                         shapes::Grain grain) {
    Shader& shader = props_.board_shader(theme_.plain);
    shader.use();
    shader.set("projection", projection);
    shader.set("placing", placing);
    props_.grain(grain).bind();
    mesh.draw();
}

void Studio::draw_study(const glm::mat4& projection, const glm::mat4& placing,
                        const Decal& board_shadow) {
    const Furniture& study = props_.study();
    draw_timber(projection, placing, study.things, shapes::Grain::wood);
    draw_shadow(projection, board_shadow, 1);
    for (const Decal& shadow : study.shadows) {
        draw_shadow(projection, {shadow.darkness, placing * shadow.placing}, 1);
    }
    prepare_for_solids(false);
    prepare_to_draw_under();
    draw_timber(projection, placing, study.room, shapes::Grain::wood);
}

std::vector<Sprite> Studio::pieces(const Camera& camera, Detail detail,
                                   std::span<const Pose> poses) {
    std::vector<Canvas::Order> orders;
    for (const Pose& pose : poses) {
        orders.push_back(
            {camera.area_of(figure(pose.piece.role()).points, placing_of(pose)),
             [&](const glm::mat4& lens) { draw_piece(camera, lens, pose, detail, 0); }});
    }
    std::vector<Sprite> sprites = render(orders, piece_samples(camera, detail), detail);
    for (std::size_t index = 0; index < poses.size(); ++index) {
        finish_piece(sprites[index].image, poses[index].piece.color(), camera, detail);
    }
    return sprites;
}

/// Where a sprite is drawn bears on its rounding. At rest each is drawn alone, so that a picture is
/// the same however it was reached.
std::vector<Sprite> Studio::render(std::span<const Canvas::Order> orders, int samples,
                                   Detail detail) {
    if (detail == Detail::coarse) {
        return canvas_->render(orders, samples);
    }
    std::vector<Sprite> sprites;
    for (const Canvas::Order& order : orders) {
        sprites.push_back(canvas_->render({&order, 1}, samples).front());
    }
    return sprites;
}

void Studio::finish_piece(QImage& image, Color color, const Camera& camera, Detail detail) const {
    if (theme_.plain) {
        namespace plain = view::plain;
        const bool is_white = color == Color::white;
        image = plain::outlined(plain::piece_in_two_tones(image, color),
                                is_white ? plain::white_outline : plain::black_outline,
                                1 + camera.view().height() / (is_white ? 600 : 1200));
    } else if (detail == Detail::fine) {
        draw_edging(image, color, 1 + camera.view().height() / 1300);
    }
}

std::vector<Sprite> Studio::grounds(const Camera& camera, Detail detail,
                                    std::span<const Pose> poses) {
    std::vector<Canvas::Order> orders;
    for (const Pose& pose : poses) {
        orders.push_back(ground(camera, detail, pose));
    }
    return render(orders, 1, detail);
}

Canvas::Order Studio::ground(const Camera& camera, Detail detail, const Pose& pose) {
    const Figure& caster = figure(pose.piece.role());
    const float lift = std::max(pose.foot.z, 0.0f);
    Decal shadow = caster.shadows[pose.piece.color()];
    shadow.placing = glm::translate(pose.foot + lift * glm::vec3(shapes::shadow_slant, -1)) *
                     glm::scale(glm::vec3(pose.scale)) * shadow.placing;
    QRect area = camera.area_of(unit_corners, shadow.placing);
    const bool reflected =
        detail == Detail::fine && theme_.board->polish > 0 && !pose.is_beside_board();
    if (reflected) {
        area |= camera.area_of(caster.points, glm::scale(glm::vec3(1, 1, -1)) * placing_of(pose));
    }
    return {area, [=, this, &camera](const glm::mat4& lens) {
                if (reflected) {
                    draw_piece(camera, lens, pose, Detail::coarse, theme_.board->polish);
                }
                gl().glDisable(GL_DEPTH_TEST);
                draw_shadow(lens * camera.projection(), shadow, 1 / (1 + 1.5f * lift));
            }};
}

void Studio::tidy_up() {
    if (props_.has_compiled_since_release() && canvas_->make_current()) {
        props_.release_compiler();
    }
}

glm::mat4 Studio::placing_of(const Pose& pose) {
    const float facing = figure(pose.piece.role()).facing[pose.piece.color()];
    return glm::translate(pose.foot) * glm::rotate(glm::radians(facing), glm::vec3(0, 0, 1)) *
           glm::scale(glm::vec3(pose.scale));
}

void Studio::draw_piece(const Camera& camera, const glm::mat4& lens, const Pose& pose,
                        Detail detail, float polish) {
    const shapes::Material& material = *theme_.material;
    const shapes::Finish& finish = material.finishes[pose.piece.color()];
    Shader& shader = props_.piece_shader(material);
    prepare_for_solids(polish > 0);
    shader.use();
    shader.set("projection", lens * camera.projection());
    shader.set("placing", placing_of(pose));
    shader.set("eye", camera.eye());
    shader.set("body", finish.body);
    shader.set("trim", finish.trim);
    shader.set("rim", finish.rim);
    shader.set("contour", finish.contour);
    shader.set("gloss", finish.gloss);
    shader.set("foot", finish.foot);
    shader.set("polish", polish);
    shader.set("board_half_side", theme_.board->half_side());
    shader.set("turntable", camera.turntable());
    if (material.has_figure()) {
        shader.set("figure", finish.figure);
        shader.set("to_grain", grain_through(pose.piece, material.grain));
        props_.grain(material.grain).bind();
    }
    const Figure& model = figure(pose.piece.role());
    (detail == Detail::fine ? model.fine : model.coarse).draw();
}

void Studio::draw_shadow(const glm::mat4& projection, const Decal& decal, float strength) {
    Shader& shader = props_.shadow_shader();
    gl().glDisable(GL_CULL_FACE);
    prepare_to_draw_under();
    shader.use();
    shader.set("projection", projection);
    shader.set("placing", decal.placing);
    shader.set("strength", strength);
    decal.darkness.bind();
    gl().glDepthMask(GL_FALSE);
    unit_square_.draw();
    gl().glDepthMask(GL_TRUE);
}

} // namespace champion::view3d
