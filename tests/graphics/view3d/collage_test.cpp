#include "graphics/view3d/collage.h"

#include <gtest/gtest.h>

namespace champion::view3d {
namespace {

Layer patch(const QRect& area, Qt::GlobalColor colour) {
    QImage image(area.size(), QImage::Format_RGB32);
    image.fill(colour);
    return {std::make_shared<const Sprite>(Sprite{image, area.topLeft()})};
}

TEST(Collage, only_the_layers_that_come_or_go_are_laid_again) {
    const Layer paper = patch({0, 0, 50, 50}, Qt::white);
    const Layer red = patch({5, 5, 10, 10}, Qt::red);
    Collage collage({50, 50});
    collage.arrange({paper, patch({20, 0, 5, 5}, Qt::green), red});
    EXPECT_EQ(collage.arrange({paper, red, patch({45, 45, 10, 10}, Qt::blue)}),
              QRegion(20, 0, 5, 5) + QRegion(45, 45, 5, 5));
    EXPECT_EQ(collage.picture().pixelColor(22, 2), Qt::white);
}

TEST(Collage, layers_that_change_places_are_laid_again) {
    const Layer paper = patch({0, 0, 50, 50}, Qt::white);
    const Layer red = patch({5, 5, 10, 10}, Qt::red);
    const Layer blue = patch({10, 10, 10, 10}, Qt::blue);
    Collage collage({50, 50});
    collage.arrange({paper, red, blue});
    collage.arrange({paper, blue, red});
    EXPECT_EQ(collage.picture().pixelColor(12, 12), Qt::red);
}

TEST(SpriteCache, a_sprite_is_made_again_only_after_everyone_has_let_it_go) {
    SpriteCache<int> cache;
    int made = 0;
    const auto make = [&] { return Sprite{QImage(), QPoint(++made, 0)}; };
    SharedSprite held = cache.get(7, make);
    EXPECT_EQ(cache.get(7, make), held);
    held.reset();
    cache.get(7, make);
    EXPECT_EQ(made, 2);
}

} // namespace
} // namespace champion::view3d
