// The boards. Their squares are all of middle tones, so that both sides stand out on either.

#include "graphics/shapes/board_design.h"

namespace champion::shapes {
namespace {

constexpr Timber ebony{rgb(0x2a1b13), rgb(0x17100c)};
constexpr Timber boxwood{rgb(0xe6c98e), rgb(0xc9a463)};

/// The strips of an inlay, then a flat top and a rounded edge, with a line let into its side.
std::vector<Moulding> framed(std::vector<Moulding> strips, Timber timber, Timber line) {
    strips.insert(strips.end(), {{0.54f, 0, timber},
                                 {0.575f, -0.008f, timber},
                                 {0.605f, -0.03f, timber},
                                 {0.63f, -0.07f, timber},
                                 {0.635f, -0.16f, timber},
                                 {0.635f, -0.18f, line},
                                 {0.635f, -0.28f, timber}});
    return strips;
}

BoardDesign walnut_board() {
    constexpr Timber mahogany{rgb(0x7e4a2c), rgb(0x4d2918)};
    return {.name = "walnut",
            .light = {rgb(0xd8b988), rgb(0xba9763)},
            .dark = {rgb(0xab774e), rgb(0x7b4d2f)},
            .frame = framed({{0.03f, 0, ebony}, {0.06f, 0, boxwood}, {0.075f, 0, ebony}}, mahogany,
                            boxwood),
            .lettering = rgb(0xecd49e),
            .lettering_reach = 0.31f,
            .polish = 0.26f};
}

BoardDesign inlaid_board() {
    constexpr Timber rosewood{rgb(0x9c6a44), rgb(0x5c3620)};
    constexpr Timber padauk{rgb(0xb4502c), rgb(0x8a3418)};
    return {.name = "inlaid",
            .light = {rgb(0xcaac82), rgb(0xac885a)},
            .dark = {rgb(0xac7650), rgb(0x7e4a30)},
            .frame = framed({{0.018f, 0, ebony},
                             {0.036f, 0, boxwood},
                             {0.086f, 0, padauk, boxwood},
                             {0.136f, 0, boxwood, ebony},
                             {0.154f, 0, boxwood}},
                            rosewood, padauk),
            .lettering = rgb(0xfcecc4),
            .lettering_reach = 0.36f,
            .polish = 0.34f};
}

BoardDesign oak_board() {
    constexpr Timber oak{rgb(0xd2b484), rgb(0xa07e4e)};
    constexpr Timber smoked{rgb(0x5a4836), rgb(0x3a2c20)};
    return {.name = "oak",
            .light = {rgb(0xd2c19d), rgb(0xab956d)},
            .dark = {rgb(0x9c866a), rgb(0x6e5a44)},
            .frame = framed({{0.05f, 0, smoked}, {0.085f, 0, oak}, {0.1f, 0, smoked}}, oak, smoked),
            .lettering = rgb(0x33261a),
            .lettering_reach = 0.33f,
            .polish = 0.1f,
            .variety = 0.07f};
}

BoardDesign marble_board() {
    constexpr Timber verde{rgb(0x486058), rgb(0x8ca49a)};
    constexpr Timber brass{rgb(0xdcb868), rgb(0xc8a050)};
    return {.name = "marble",
            .light = {rgb(0xc0baaf), rgb(0x88847d)},
            .dark = {rgb(0x486b5e), rgb(0x729282)},
            .frame = framed({{0.03f, 0, brass}}, verde, brass),
            .lettering = rgb(0xfce6a8),
            .lettering_reach = 0.3f,
            .polish = 0.42f,
            .grain = Grain::marble};
}

BoardDesign roll_up_board() {
    constexpr Timber buff{rgb(0xcac6a6), rgb(0xc5c0a0)};
    constexpr Timber green{rgb(0x55895f), rgb(0x50835a)};
    return {.name = "roll-up",
            .light = buff,
            .dark = green,
            .frame = {{0.035f, 0, green},
                      {0.07f, 0, buff},
                      {0.085f, 0, green},
                      {0.6f, 0, buff},
                      {0.61f, -0.03f, buff}},
            .lettering = rgb(0x24532f),
            .lettering_reach = 0.34f,
            .grain = Grain::slate,
            .variety = 0};
}

BoardDesign slate_board() {
    constexpr Timber charcoal{rgb(0x737c84), rgb(0x454c54)};
    constexpr Timber groove{rgb(0xb4bcc0), rgb(0x8c9498)};
    return {.name = "slate",
            .light = {rgb(0xb7bcbc), rgb(0x8d9597)},
            .dark = {rgb(0x7c8a96), rgb(0x4c5864)},
            .frame = {{0.02f, 0, groove},
                      {0.57f, 0, charcoal},
                      {0.62f, -0.04f, charcoal},
                      {0.635f, -0.24f, charcoal}},
            .lettering = rgb(0xf0f4f4),
            .lettering_reach = 0.3f,
            .polish = 0.06f,
            .grain = Grain::slate,
            .variety = 0.06f};
}

} // namespace

std::span<const BoardDesign> board_designs() {
    static const std::array designs{walnut_board(), inlaid_board(),  oak_board(),
                                    marble_board(), roll_up_board(), slate_board()};
    return designs;
}

} // namespace champion::shapes
