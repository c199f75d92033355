// Solves one ending backwards from its mates, after Ken Thompson, "Retrograde Analysis of Certain
// Endgames" (1986).
#pragma once

#include "engines/tablebases/material.h"
#include "engines/tablebases/verdict.h"

#include <memory>
#include <stop_token>

namespace champion::endgames {

/// A verdict's byte for each index of a layout. Impossible positions count as draws.
using EndingTable = std::vector<std::uint8_t>;

/// Tables by the id of their material.
using Shelf = std::array<std::shared_ptr<const EndingTable>, Material::ids>;

/// `known` must hold the tables of the material's successors. Empty if it is stopped.
EndingTable solve(Material material, const Shelf& known, const std::stop_token& stop = {});

} // namespace champion::endgames
