#include "graphics/view3d/theme.h"

#include "activities/common/board/choice.h"
#include "graphics/shapes/sets.h"
#include "graphics/view/plain_palette.h"

namespace champion::view3d {
namespace {

const shapes::BoardDesign& plain_board() {
    namespace plain = view::plain;
    const auto flat = [](QRgb colour) {
        const glm::vec3 shade = shapes::rgb(static_cast<int>(colour & 0xffffff));
        return shapes::Timber{shade, shade};
    };
    static const shapes::BoardDesign design{.name = "plain",
                                            .light = flat(plain::light_square),
                                            .dark = flat(plain::dark_square),
                                            .frame = {{0.04f, 0, flat(plain::dark_edge)},
                                                      {0.635f, 0, flat(plain::frame)},
                                                      {0.635f, -0.28f, flat(plain::dark_edge)}},
                                            .lettering = flat(plain::lettering).early,
                                            .lettering_reach = 0.33f,
                                            .variety = 0};
    return design;
}

} // namespace

SceneStyle theme_of(const board::Look& look) {
    const auto materials = shapes::piece_materials();
    if (look.plain) {
        return {"staunton", &board::named(materials, "plastic"), &plain_board(), false, true};
    }
    const shapes::PieceSet& set = board::named(shapes::piece_sets, look.set);
    return {set.name,
            &board::named(materials, look.material.empty() ? set.usual_material : look.material),
            &board::named(shapes::board_designs(), look.board), look.background == "study"};
}

} // namespace champion::view3d
