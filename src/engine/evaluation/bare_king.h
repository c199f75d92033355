// Mating a king that stands alone. A network sees every such position as simply won, and so gives
// the search no slope to climb. This does: drive the king to a corner and walk up to it.
#pragma once

#include "engine/score.h"
#include "rules/position.h"

#include <optional>

namespace champion::engine {

/// For the side to move. Empty unless one king is bare and the other side can force mate.
std::optional<Score> bare_king_evaluation(const Position& position);

} // namespace champion::engine
