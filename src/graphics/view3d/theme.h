// A look with its names resolved: what the studio is to draw.
#pragma once

#include "activities/common/board/look.h"
#include "graphics/shapes/board_design.h"

namespace champion::view3d {

struct SceneStyle {
    std::string_view set;
    const shapes::Material* material = nullptr;
    const shapes::BoardDesign* board = nullptr;
    bool in_study = false;
    bool plain = false;
};

SceneStyle theme_of(const board::Look& look);

} // namespace champion::view3d
