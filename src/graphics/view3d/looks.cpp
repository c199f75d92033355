#include "graphics/view3d/looks.h"

#include "graphics/view3d/theme.h"

namespace champion::view3d {

std::vector<board::Choice> sets() {
    return {{"staunton", phrase("Look", "Staunton")},
            {"regency", phrase("Look", "Regency")},
            {"modern", phrase("Look", "Modern")},
            {"club", phrase("Look", "Club")}};
}

std::vector<board::Choice> materials() {
    return {{"ebony", phrase("Look", "Boxwood and ebony")},
            {"rosewood", phrase("Look", "Maple and rosewood")},
            {"marble", phrase("Look", "Marble")},
            {"metal", phrase("Look", "Brass and steel")},
            {"plastic", phrase("Look", "Plastic")}};
}

std::vector<board::Choice> boards() {
    return {{"walnut", phrase("Look", "Walnut")},   {"inlaid", phrase("Look", "Inlaid")},
            {"oak", phrase("Look", "Oak")},         {"marble", phrase("Look", "Marble")},
            {"roll-up", phrase("Look", "Roll-up")}, {"slate", phrase("Look", "Slate")}};
}

std::string material_of(const board::Look& look) {
    return std::string(theme_of(look).material->name);
}

} // namespace champion::view3d
