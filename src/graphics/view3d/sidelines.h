// Where captured pieces stand: on the table, to the left and right of the board as the viewer sees
// it.
#pragma once

#include "graphics/view3d/studio.h"

namespace champion::view3d {

/// The pieces that the near player has taken stand on the right.
std::vector<Pose> sideline_poses(const std::vector<Piece>& captured,
                                 const shapes::BoardDesign& design, float turn);

/// They belong to the nearest quarter turn, and fade away as the board turns from one to the next.
float sideline_opacity(float turn);

} // namespace champion::view3d
