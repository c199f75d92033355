#include "guide/overlays.h"

namespace champion::guide {
namespace {

Bitboard attacked_by(const Position& position, Bitboard men) {
    Bitboard attacked;
    for (const Square from : men) {
        attacked |= attacks(position.at(from), from, position.occupied());
    }
    return attacked;
}

/// Every square that lies ahead of one of these, as `side` goes.
Bitboard ahead_of(Bitboard squares, Color side) {
    Bitboard ahead;
    for (int rank = 0; rank < 7; ++rank) {
        ahead = (ahead | squares).shifted(forward(side));
    }
    return ahead;
}

board::Marks pawn_marks(const Position& position) {
    board::Marks marks;
    for (const Square pawn : position.pieces(Role::pawn)) {
        const Color side = position.at(pawn).color();
        const Bitboard own = position.pieces(side, Role::pawn) ^ pawn;
        const Bitboard enemy = position.pieces(~side, Role::pawn);
        const Bitboard beside = pawn_attacks(side, pawn).shifted(-forward(side));
        const Bitboard behind = beside | ahead_of(beside, ~side);
        const bool is_isolated = ((behind | ahead_of(beside, side)) & own).empty();
        const bool is_backward = (behind & own).empty() && (ahead_of(pawn, side) & enemy).empty() &&
                                 all_pawn_attacks(~side, enemy).contains(pawn + forward(side));
        if ((ahead_of(beside | pawn, side) & enemy).empty()) {
            marks.circled |= pawn;
        } else if (is_isolated || is_backward || (own & pawn.file()).any()) {
            marks.noted |= pawn;
        }
    }
    return marks;
}

} // namespace

board::Marks marks_of(Overlay overlay, const Position& position, Color viewer) {
    const Bitboard empty = ~position.occupied();
    const Bitboard blacks_half = all_squares.shifted(32);
    switch (overlay) {
    case Overlay::none: break;
    case Overlay::space:
        return {
            .targets = attacked_by(position, position.pieces(Color::white)) & blacks_half & empty,
            .covered = attacked_by(position, position.pieces(Color::black)) & ~blacks_half & empty};
    case Overlay::pawns: return pawn_marks(position);
    case Overlay::mobility: {
        const Bitboard pieces =
            position.pieces(viewer) & ~position.pieces(Role::pawn) & ~position.pieces(Role::king);
        return {.targets = attacked_by(position, pieces) & empty &
                           ~all_pawn_attacks(~viewer, position.pieces(~viewer, Role::pawn))};
    }
    }
    return {};
}

} // namespace champion::guide
