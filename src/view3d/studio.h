// Renders the board, a piece, or what a piece casts on the board, each as a sprite of its own.
#pragma once

#include "shapes/kit.h"
#include "shapes/theme.h"
#include "view3d/camera.h"
#include "view3d/canvas.h"
#include "view3d/gpu.h"

namespace champion::view3d {

enum class Detail : std::uint8_t { coarse, fine };

/// A piece, and the place in the room of the middle of its underside.
struct Pose {
    Piece piece;
    glm::vec3 foot{};

    bool operator==(const Pose&) const = default;
};

class Studio {
public:
    /// The canvas's context must be current.
    Studio(std::unique_ptr<Canvas> canvas, const shapes::Kit& kit, const shapes::Theme& theme);

    bool is_ready() const;
    float height_of(Role role) const { return figures_[role].height; }

    /// With its shadow on the table.
    Sprite board(const Camera& camera, Detail detail);

    Sprite piece(const Camera& camera, Detail detail, const Pose& pose);

    /// The piece's shadow and, in fine detail, its reflection.
    Sprite ground(const Camera& camera, Detail detail, const Pose& pose);

private:
    struct Figure {
        GpuMesh fine;
        GpuMesh coarse;
        std::vector<glm::vec3> points; ///< They measure the area that it covers.
        ByColor<float> facing{};
        float height = 0;
    };

    struct Decal {
        Texture darkness;
        glm::mat4 placing{1}; ///< From the unit square to the ground under its caster.
    };

    static Figure figure_of(const shapes::Model& model);
    static Decal decal_of(const shapes::Shadow& shadow);

    glm::mat4 placing_of(const Pose& pose) const;
    void draw_piece(const Camera& camera, const glm::mat4& lens, const Pose& pose, Detail detail,
                    float polish);
    void draw_shadow(const glm::mat4& projection, const Decal& decal, float strength);

    std::unique_ptr<Canvas> canvas_;
    shapes::Theme theme_;
    Shader piece_shader_;
    Shader board_shader_;
    Shader shadow_shader_;
    ByRole<Figure> figures_;
    ByPiece<Decal> shadows_;
    GpuMesh board_;
    Texture grain_;
    Decal board_shadow_;
    GpuMesh unit_square_;
};

} // namespace champion::view3d
