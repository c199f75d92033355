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
        return get_all({subject}, [&](const auto& /*missing*/) { return std::vector{make()}; })[0];
    }

    /// `make` is given all the subjects that have no sprite, and makes one for each.
    std::vector<SharedSprite> get_all(const std::vector<Subject>& subjects, const auto& make) {
        std::erase_if(entries_, [](const Entry& entry) { return entry.sprite.expired(); });
        std::vector<Subject> missing;
        std::ranges::copy_if(subjects, std::back_inserter(missing),
                             [this](const Subject& subject) { return !find(subject); });
        std::vector<SharedSprite> made;
        for (Sprite& sprite : missing.empty() ? std::vector<Sprite>() : make(missing)) {
            made.push_back(std::make_shared<const Sprite>(std::move(sprite)));
            entries_.push_back({missing[made.size() - 1], made.back()});
        }
        std::vector<SharedSprite> sprites;
        for (const Subject& subject : subjects) {
            sprites.push_back(find(subject));
        }
        return sprites;
    }

private:
    struct Entry {
        Subject subject;
        std::weak_ptr<const Sprite> sprite;
    };

    SharedSprite find(const Subject& subject) const {
        const auto found = std::ranges::find(entries_, subject, &Entry::subject);
        return found != entries_.end() ? found->sprite.lock() : nullptr;
    }

    std::vector<Entry> entries_;
};

} // namespace champion::view3d
