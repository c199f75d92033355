#include "chess/arbiter/mating/nets.h"

#include <bitset>

namespace champion::mating {
namespace {

/// A set of the nine squares on and around a king.
using Patch = unsigned;
constexpr std::size_t patch_count = 512;

Patch patch_of(Bitboard squares, Square king) {
    const std::uint64_t bits = squares.shifted("b2"_sq.index() - king.index()).bits();
    return static_cast<Patch>((bits & 07) | (bits >> 5 & 070) | (bits >> 10 & 0700));
}

class Patches {
public:
    void add(Patch patch) {
        if (!known_[patch]) {
            known_[patch] = true;
            list_.push_back(patch);
        }
    }
    bool has(Patch patch) const { return known_[patch]; }
    const ShortList<Patch, patch_count>& all() const { return list_; }

private:
    std::bitset<patch_count> known_;
    ShortList<Patch, patch_count> list_;
};

/// What one man can do for the net around `king`, from each of the squares that it may stand on.
Patches services_of(const Man& man, Color side, Square king, Bitboard net, Bitboard wall) {
    Patches services;
    const auto offer = [&](Bitboard squares) { services.add(patch_of(squares & net, king)); };
    const Bitboard elsewhere = ~Bitboard(king);
    if (man.piece.color() != side) {
        for (const Square block : (man.range | man.promoted) & net & elsewhere) {
            offer(block);
        }
        return services;
    }
    const Bitboard too_near = man.piece.role() == Role::king ? king_attacks(king) : Bitboard();
    for (const Square from : man.range & elsewhere & ~too_near) {
        offer(attacks(man.piece, from, wall));
    }
    for (const Square from : man.promoted& elsewhere) {
        offer(attacks({side, Role::queen}, from, wall));
        offer(knight_attacks(from));
    }
    return services;
}

/// The king must be attacked, and each flight attacked or blocked, with no man in two places.
bool can_close_net(const Mobility& mobility, Color side, Square king) {
    const Bitboard wall = mobility.wall & ~Bitboard(king);
    const Bitboard net = (king_attacks(king) & ~wall & ~mobility.guarded[side]) | king;
    const Patch whole = patch_of(net, king);
    Patches closed;
    closed.add(0);
    for (const Man& man : mobility.men) {
        if (man.piece == Piece(~side, Role::king)) {
            continue;
        }
        const std::size_t without_it = closed.all().size();
        const Patches services = services_of(man, side, king, net, wall);
        for (const Patch service : services.all()) {
            for (std::size_t each = 0; each < without_it; ++each) {
                closed.add(closed.all()[each] | service);
            }
        }
        if (closed.has(whole)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool lacks_material(const Placement& placement, Color side) {
    const Bitboard own = placement.pieces(side) & ~placement.pieces(Role::king);
    const Bitboard others = placement.pieces(~side) & ~placement.pieces(Role::king);
    const Bitboard knights = placement.pieces(Role::knight);
    const Bitboard bishops = placement.pieces(Role::bishop);
    if (own.empty()) {
        return true;
    }
    if (!own.several() && (own & knights).any()) {
        // A queen that hems in her king can always take the knight.
        return (others & ~placement.pieces(Role::queen)).empty();
    }
    // A rook or queen that hems in its king can always take the bishop or step in its way.
    const bool one_colour = (bishops & light_squares).empty() || (bishops & ~light_squares).empty();
    return (own & ~bishops).empty() && one_colour &&
           (others & (knights | placement.pieces(Role::pawn))).empty();
}

Bitboard mating_squares(const Mobility& mobility, Color side, int enough) {
    const Man& king = *std::ranges::find(mobility.men, Piece(~side, Role::king), &Man::piece);
    Bitboard found;
    // The edges come first, since a net is easiest to close there.
    const Bitboard edges = back_ranks | File::a | File::h;
    for (const Bitboard part : {edges, ~edges}) {
        for (const Square square : king.range& part) {
            found |= can_close_net(mobility, side, square) ? square : Bitboard();
            if (found.count() >= enough) {
                return found;
            }
        }
    }
    return found;
}

} // namespace champion::mating
