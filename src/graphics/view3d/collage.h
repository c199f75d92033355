// A picture made of sprites laid over one another, which is laid again only where they change.
#pragma once

#include "graphics/view3d/sprite.h"

#include <QRegion>

namespace champion::view3d {

struct Layer {
    SharedSprite sprite;
    float opacity = 1;

    bool operator==(const Layer&) const = default;
};

class Collage {
public:
    Collage() = default;
    explicit Collage(QSize size);

    /// Takes the layers from the bottom up, the first of them opaque. Returns what changed.
    QRegion arrange(std::vector<Layer> layers);

    const QImage& picture() const { return picture_; }

private:
    QImage picture_;
    std::vector<Layer> layers_;
};

} // namespace champion::view3d
