// The patterns of wood and stone. They have no colour: each material gives them its own.
#pragma once

#include "core/base/table.h"
#include "graphics/shapes/bitmap.h"

#include <string_view>

namespace champion::shapes {

enum class Grain : std::uint8_t { wood, marble, slate };

inline constexpr Table<Grain, std::string_view, 3> grain_names{"wood", "marble", "slate"};

/// How many squares a grain covers before it repeats.
inline constexpr float grain_span = 4;

/// The side of the tiles that the build bakes.
inline constexpr int baked_grain_side = 1024;

/// From 0 for the ground to 1 for late wood or a vein. The grain of wood runs along x.
Bitmap grain_tile(Grain grain, int side);

} // namespace champion::shapes
