// The classic Staunton set. It is a little shorter than a wooden one, so that no piece hides the
// piece behind it from the playing camera.
#pragma once

#include "shapes/piece_design.h"

namespace champion::shapes {

SetDesign staunton_set();

} // namespace champion::shapes
