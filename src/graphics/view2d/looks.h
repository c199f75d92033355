// What the user can choose for the flat board. The first of each list is the default.
#pragma once

#include "activities/common/board/choice.h"
#include "activities/common/board/look.h"

#include <QColor>
#include <vector>

namespace champion::view2d {

std::vector<board::Choice> sets();
std::vector<board::Choice> boards();

struct BoardColours {
    std::string_view name;
    QRgb light_square;
    QRgb dark_square;
    QRgb frame;
    QRgb inlay;
    QRgb lettering;
};

BoardColours colours_of(const board::Look& look);

/// The folder of the look's pieces under content/pieces, or "plain".
std::string set_of(const board::Look& look);

} // namespace champion::view2d
