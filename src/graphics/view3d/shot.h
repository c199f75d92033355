// The sprites of scenes that are seen through one camera. Each is made when a scene first needs it.
#pragma once

#include "graphics/view3d/collage.h"
#include "graphics/view3d/studio.h"

namespace champion::view3d {

class Shot {
public:
    Shot(Studio& studio, QSize size, const board::Viewpoint& viewpoint);

    const Camera& camera() const { return camera_; }

    /// Adds the scene to `layers`, from the board up.
    void lay_out(const board::Scene& scene, std::vector<Layer>& layers);

    /// The square of the resting piece that the last scene shows at that pixel.
    std::optional<Square> piece_at(QPoint pixel) const;

private:
    struct RestingPiece {
        Square square;
        SharedSprite sprite;
    };

    bool is_plain() const { return studio_->theme().plain; }
    bool hides(const Sprite& sprite, Square square) const;
    void lay_out_marks(const board::Scene& scene, bool over_pieces, std::vector<Layer>& layers);
    void lay_out_arrows(const board::Scene& scene, float opacity, std::vector<Layer>& layers);
    void lay_out_pieces(const board::Scene& scene, std::vector<Layer>& layers);

    Studio* studio_;
    Camera camera_;
    Detail detail_;
    SharedSprite board_;
    std::vector<SharedSprite> coordinates_;
    SpriteCache<std::pair<Bitboard Marks::*, Square>> marks_;
    SpriteCache<std::pair<Arrow, bool>> arrows_;
    SpriteCache<Pose> grounds_;
    SpriteCache<Pose> pieces_;
    SpriteCache<Pose> ghosts_;
    std::vector<RestingPiece> resting_; ///< From the farthest to the nearest.
};

} // namespace champion::view3d
