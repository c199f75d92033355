// The grain of sawn wood. It has no colour: each timber gives it its own.
#pragma once

#include "shapes/bitmap.h"

namespace champion::shapes {

/// How many squares the grain covers before it repeats.
inline constexpr float grain_span = 4;

/// A tile whose grain runs along x, from 0 for pale early wood to 1 for dark late wood.
Bitmap wood_grain(int side);

} // namespace champion::shapes
