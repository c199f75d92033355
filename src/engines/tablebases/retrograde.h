// Solves one ending backwards from its mates, after Ken Thompson, "Retrograde Analysis of Certain
// Endgames" (1986).
#pragma once

#include "engines/tablebases/material.h"
#include "engines/tablebases/verdict.h"

#include <memory>
#include <stop_token>

namespace champion::tablebases {

/// A verdict's byte for each index of a layout. Impossible positions count as draws.
using EndingTable = std::vector<std::uint8_t>;

/// Tables by the id of their material.
using TableSet = std::array<std::shared_ptr<const EndingTable>, MaterialKey::ids>;

/// `known` must hold the tables of the material's successors. Empty if it is stopped.
EndingTable solve(MaterialKey material, const TableSet& known, const std::stop_token& stop = {});

} // namespace champion::tablebases
