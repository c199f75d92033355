#include "chess/game/marks.h"

namespace champion {

void Marks::add(const Marks& drawing) {
    targets |= drawing.targets;
    noted |= drawing.noted;
    covered |= drawing.covered;
    circled |= drawing.circled;
    stars |= drawing.stars;
    arrows.insert(arrows.end(), drawing.arrows.begin(), drawing.arrows.end());
}

} // namespace champion
