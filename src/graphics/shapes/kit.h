// The meshes and shadows of a set, which are too slow to make at launch. The build bakes
// them and embeds their bytes.
#pragma once

#include "graphics/shapes/piece_design.h"
#include "graphics/shapes/shadow.h"

#include <cstddef>
#include <optional>
#include <span>

namespace champion::shapes {

struct Kit {
    ByRole<Model> models;
    ByPiece<Shadow> shadows;

    bool operator==(const Kit&) const = default;
};

Kit bake(const SetDesign& set);

/// The bytes are in this machine's layout, and only for the build that wrote them.
std::vector<std::byte> pack(Kit kit);

/// Nothing, if there are too few bytes or too many.
std::optional<Kit> unpack(std::span<const std::byte> bytes);

} // namespace champion::shapes
