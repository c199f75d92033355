// The network's inputs that say how the men bear on each other: attacks, pins, danger to the
// kings and passed pawns. docs/network.md defines each, and they are part of its file.
#pragma once

#include "chess/rules/placement.h"
#include "core/base/short_list.h"

#include <array>
#include <cstdint>

namespace champion::engine {

enum class Relation : std::uint8_t {
    mobility,
    threat,
    tactics,
    pin,
    king_zone,
    siege,
    checks,
    passed_pawn,
    pawn_race,
    material,
};

/// A relation is described by up to five small counts, and each mix of them is one input.
using Counts = std::array<int, 5>;

/// How many values each count can take. A larger count is taken as the largest.
inline constexpr Table<Relation, Counts, 10> relation_ranges{{{
    {4, 10, 3, 2, 3},
    {5, 6, 4, 1, 1},
    {5, 3, 3, 3, 4},
    {5, 2, 2, 3, 3},
    {2, 5, 5, 4, 1},
    {6, 3, 4, 2, 1},
    {4, 2, 2, 2, 3},
    {6, 4, 3, 1, 1},
    {6, 6, 5, 3, 1},
    {4, 5, 9, 2, 2},
}}};

/// How many inputs the first `kinds` of relation have. Each mix has two: for the side whose half of
/// the network it is, and then for the other.
constexpr int inputs_of_relations(std::size_t kinds) {
    int total = 0;
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        const auto [a, b, c, d, e] = relation_ranges.values.at(kind);
        total += 2 * a * b * c * d * e;
    }
    return total;
}

inline constexpr int relation_inputs = inputs_of_relations(relation_ranges.values.size());

/// What an input stands for.
struct RelationInput {
    Relation kind;
    Counts counts;
    bool is_own; ///< Whether it belongs to the side whose half this is.
};

RelationInput describe_input(int input);

/// Inputs as White's half sees them. For Black's, flip the lowest bit.
using Relations = ShortList<std::uint16_t, 3 * 64 + 32>;

/// Each side must have one king, and no pawn may stand on a back rank.
Relations relations_in(const Placement& placement);

} // namespace champion::engine
