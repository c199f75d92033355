#include "teaching/lessons/overlays.h"

#include "chess/rules/pawns.h"

namespace champion::lessons {
namespace {

Bitboard attacked_by(const Position& position, Bitboard men) {
    Bitboard attacked;
    for (const Square from : men) {
        attacked |= attacks(position.at(from), from, position.occupied());
    }
    return attacked;
}

Marks pawn_marks(const Position& position) {
    Marks marks;
    for (const Color side : both_colors) {
        marks.circled |= passed_pawns(position, side);
        marks.noted |=
            ~marks.circled & (isolated_pawns(position, side) | doubled_pawns(position, side) |
                              backward_pawns(position, side));
    }
    return marks;
}

} // namespace

Marks marks_of(Overlay overlay, const Position& position, Color viewer) {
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

} // namespace champion::lessons
