#include "graphics/view2d/changes.h"

#include "graphics/view2d/arrows.h"
#include "graphics/view2d/moving_pieces.h"
#include "graphics/view2d/square_marks.h"

#include <algorithm>

namespace champion::view2d {
namespace {

/// Lists of things that overlap are compared place by place, because their order shows.
template <typename Thing>
QRegion changed_among(const Layout& layout, const std::vector<Thing>& before,
                      const std::vector<Thing>& after) {
    const auto [old_rest, new_rest] = std::ranges::mismatch(before, after);
    QRegion region;
    const auto include = [&](const Thing& thing) { region += bounds_of(layout, thing); };
    std::for_each(old_rest, before.end(), include);
    std::for_each(new_rest, after.end(), include);
    return region;
}

} // namespace

QRegion changed_pixels(const Layout& layout, const board::Scene& before,
                       const board::Scene& after) {
    QRegion region = changed_among(layout, before.moving, after.moving) +
                     changed_among(layout, before.marks.arrows, after.marks.arrows);
    if (before.captured != after.captured ||
        before.last_captured_opacity != after.last_captured_opacity) {
        for (const board::Scene* scene : {&before, &after}) {
            for (const QRect& place : layout.places_of(scene->captured)) {
                region += place;
            }
        }
    }
    const Bitboard remarked = differently_marked(before.marks, after.marks);
    for (const Square square : all_squares) {
        if (remarked.contains(square) || before.resting.at(square) != after.resting.at(square)) {
            region += layout.rect_of(square);
        }
    }
    return region & layout.picture();
}

} // namespace champion::view2d
