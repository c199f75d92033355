// Renders the board, a piece, or what a piece casts on the board, each as a sprite of its own.
#pragma once

#include "graphics/view3d/camera.h"
#include "graphics/view3d/canvas.h"
#include "graphics/view3d/props.h"

namespace champion::view3d {

enum class Detail : std::uint8_t { coarse, fine };

/// A piece, and the place in the room of the middle of its underside.
struct Pose {
    Piece piece;
    glm::vec3 foot{};
    float scale = 1;

    /// It stands on the table, which is below the board.
    bool is_beside_board() const { return foot.z < 0; }
    bool operator==(const Pose&) const = default;
};

class Studio {
public:
    /// The canvas's context must be current.
    explicit Studio(std::unique_ptr<Canvas> canvas);

    Canvas& canvas() { return *canvas_; }
    bool is_ready() { return props_.shadow_shader().is_linked(); }
    void set_theme(const SceneStyle& theme) { theme_ = theme; }
    const SceneStyle& theme() const { return theme_; }
    float height_of(Role role) { return figure(role).height; }

    /// With its shadow on the table, and any furniture around it.
    Sprite board(const Camera& camera, Detail detail);

    std::vector<Sprite> pieces(const Camera& camera, Detail detail, std::span<const Pose> poses);

    /// Each piece's shadow and, in fine detail, its reflection.
    std::vector<Sprite> grounds(const Camera& camera, Detail detail, std::span<const Pose> poses);

    /// For when a whole scene has been drawn, and so has every shader that it needs.
    void tidy_up();

private:
    const Figure& figure(Role role);
    std::vector<Sprite> render(std::span<const Canvas::Order> orders, int samples, Detail detail);
    void finish_piece(QImage& image, Color color, const Camera& camera, Detail detail) const;
    Canvas::Order ground(const Camera& camera, Detail detail, const Pose& pose);
    glm::mat4 placing_of(const Pose& pose);
    void draw_timber(const glm::mat4& projection, const glm::mat4& placing, const GpuMesh& mesh,
                     shapes::Grain grain);
    void draw_study(const glm::mat4& projection, const glm::mat4& placing,
                    const Decal& board_shadow);
    void draw_piece(const Camera& camera, const glm::mat4& lens, const Pose& pose, Detail detail,
                    float polish);
    void draw_shadow(const glm::mat4& projection, const Decal& decal, float strength);

    std::unique_ptr<Canvas> canvas_;
    SceneStyle theme_ = theme_of({});
    Props props_;
    GpuMesh unit_square_;
};

} // namespace champion::view3d
