// The Staunton knight's head and neck.
#pragma once

#include "graphics/shapes/piece_design.h"

namespace champion::shapes {

/// It rises from a foot that is a fifth of a square high.
Carving horse();

} // namespace champion::shapes
