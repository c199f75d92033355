#include "arbiter/mating.h"

#include "rules/legal_moves.h"
#include "rules/material.h"

namespace champion {

std::optional<Deadness> quickly_proved_dead(const Position& position) {
    if (is_insufficient_material(position.placement())) {
        return Deadness{Deadness::Why::material, {}, {}};
    }
    return std::nullopt;
}

MatingChance can_mate(const Position& position, Color side, std::uint64_t /*nodes*/,
                      const std::stop_token& /*stop*/) {
    if (count_legal_moves(position) == 0) {
        return {position.in_check() && position.turn() != side, {}};
    }
    if (!position.pieces(side).several() || is_insufficient_material(position.placement())) {
        return {false, {}};
    }
    return {};
}

} // namespace champion
