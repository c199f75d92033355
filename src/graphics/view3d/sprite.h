// Finished pictures of single things, which are kept for as long as they stay in the scene.
#pragma once

#include <QImage>
#include <algorithm>
#include <memory>
#include <vector>

namespace champion::view3d {

struct Sprite {
    QImage image;
    QPoint corner; ///< Where its top left pixel lies in the view.

    QRect area() const { return {corner, image.size()}; }

    bool covers(QPoint pixel) const {
        return area().contains(pixel) && qAlpha(image.pixel(pixel - corner)) >= 128;
    }
};

using SharedSprite = std::shared_ptr<const Sprite>;

/// Finds a sprite again by its subject, while anyone else still holds it.
template <typename Subject>
class SpriteCache {
public:
    SharedSprite get(const Subject& subject, const auto& make) {
        std::erase_if(entries_, [](const Entry& entry) { return entry.sprite.expired(); });
        const auto found = std::ranges::find(entries_, subject, &Entry::subject);
        if (found != entries_.end()) {
            return found->sprite.lock();
        }
        auto sprite = std::make_shared<const Sprite>(make());
        entries_.push_back({subject, sprite});
        return sprite;
    }

private:
    struct Entry {
        Subject subject;
        std::weak_ptr<const Sprite> sprite;
    };

    std::vector<Entry> entries_;
};

} // namespace champion::view3d
