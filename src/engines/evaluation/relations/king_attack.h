// The relations of a side's attack on the other king.
#pragma once

#include "engines/evaluation/relations/outlook.h"

namespace champion::engine::survey {

inline void add_king_zone(const Outlook& view, int attackers) {
    const Bitboard held = view.king_zone & view.ours.once & ~view.theirs.once;
    const Bitboard cover = ahead_of(view.them, view.their_king | beside(view.their_king)) &
                           view.king_zone & view.their(Role::pawn);
    view.add<Relation::king_zone>(bit(view.our(Role::queen).any()), attackers,
                                  (held.count() + 1) / 2, cover.count());
}

/// Each square next to their king that we attack.
inline void add_siege(const Outlook& view) {
    const int has_queen = bit(view.our(Role::queen).any());
    const Bitboard in_front = ahead_of(view.them, Bitboard(view.their_king.rank()));
    const Bitboard in_line = Bitboard(view.their_king.rank()) | view.their_king.file();
    for (const Square square : view.theirs.by_role[Role::king] & view.ours.once) {
        const auto in = [&](Bitboard squares) { return bit(squares.contains(square)); };
        view.add<Relation::siege>(2 * (has_queen + in(view.ours.by_role[Role::queen])) +
                                      in(view.ours.twice),
                                  in(view.theirs.twice) + in(view.theirs.by_role[Role::pawn]),
                                  2 * in(in_front) + in(in_line), in(view.board.pieces(view.them)));
    }
}

/// The safe moves that give check.
inline void add_checks(const Outlook& view) {
    const auto checks = [&](Role role) {
        return (view.safe_moves(role) & view.checking[role]).count();
    };
    const Bitboard flights =
        view.theirs.by_role[Role::king] & ~(view.board.pieces(view.them) | view.ours.once);
    view.add<Relation::checks>(flights.count(), checks(Role::knight), checks(Role::bishop),
                               checks(Role::rook), checks(Role::queen));
}

} // namespace champion::engine::survey
