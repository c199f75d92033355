#include "graphics/view2d/looks.h"

#include "graphics/view/plain_palette.h"

namespace champion::view2d {

std::vector<board::Choice> sets() {
    return {{"classic", phrase("Look", "Classic")}, {"modern", phrase("Look", "Modern")}};
}

std::vector<board::Choice> boards() {
    return {{"walnut", phrase("Look", "Walnut")},
            {"slate", phrase("Look", "Slate")},
            {"green", phrase("Look", "Club green")},
            {"sea", phrase("Look", "Sea blue")},
            {"paper", phrase("Look", "Paper")}};
}

BoardColours colours_of(const board::Look& look) {
    namespace plain = view::plain;
    static constexpr std::array colours{
        BoardColours{"walnut", 0xecd6ac, 0xb07e55, 0x52321f, 0xc9a468, 0xe6cc9a},
        BoardColours{"slate", 0xd3d8da, 0x7f8d99, 0x2e343a, 0x9aa4ac, 0xdce2e4},
        BoardColours{"green", 0xe6e2c0, 0x6a9a6c, 0x23402a, 0xb9c79c, 0xe6e2c0},
        BoardColours{"sea", 0xd4e2ea, 0x6c97b6, 0x203648, 0x9cbcd2, 0xd4e2ea},
        BoardColours{"paper", 0xece6d8, 0xaaa28e, 0xf4efe4, 0x4a4438, 0x3a352c}};
    return look.plain ? BoardColours{"plain",      plain::light_square, plain::dark_square,
                                     plain::frame, plain::dark_edge,    plain::lettering}
                      : board::named(colours, look.flat_board);
}

std::string set_of(const board::Look& look) {
    return look.plain ? "plain" : board::named(sets(), look.flat_set).name;
}

} // namespace champion::view2d
