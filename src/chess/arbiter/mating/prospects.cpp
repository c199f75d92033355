#include "chess/arbiter/mating/prospects.h"

#include "chess/arbiter/mating/nets.h"
#include "core/base/random.h"

namespace champion::mating {
namespace {

/// The same for positions with the same pawns and the same other men, wherever those stand.
Key structure_of(const Position& position) {
    Key key = 0;
    for (const Color side : both_colors) {
        key = scramble(key ^ position.pieces(side, Role::pawn).bits());
        for (const Role role : promotion_roles) {
            key = key * 67 + static_cast<Key>(position.pieces(side, role).count());
        }
    }
    return key;
}

} // namespace

bool is_hopeless(const Position& position, Color side) {
    if (lacks_material(position.placement(), side)) {
        return true;
    }
    const Mobility mobility = mobility_of(position);
    return mobility.wall.any() && mating_squares(mobility, side, 1).empty();
}

bool Prospects::ends_hope(const Position& before, const Position& after) {
    constexpr int most_misses = 3;
    constexpr std::uint64_t cost_in_nodes = 40;
    if (after.halfmove_clock() > 0 && !before.in_check()) {
        return false;
    }
    if (lacks_material(after.placement(), side_)) {
        return true;
    }
    const Bitboard pawns = after.pieces(Role::pawn);
    if ((pawns.shifted(8) & pawns).empty()) {
        return false;
    }
    int& misses = misses_[structure_of(after)];
    if (misses >= most_misses) {
        return false;
    }
    budget_.spend(cost_in_nodes);
    const bool hopeless = is_hopeless(after, side_);
    misses = hopeless ? -1000 : misses + 1;
    return hopeless;
}

} // namespace champion::mating
