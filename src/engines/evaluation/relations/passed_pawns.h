// The relations of a side's passed pawns.
#pragma once

#include "chess/rules/distance.h"
#include "engines/evaluation/relations/outlook.h"

namespace champion::engine::survey {

inline void add_passed_pawn(const Outlook& view, Square square, bool connected) {
    const int advance = square.seen_by(view.us).row() - 1;
    const Square stop = square + forward(view.us);
    const Bitboard hindrances = view.board.occupied() | (view.theirs.once & ~view.ours.once);
    const int hindrance = bit((filled(view.us, stop) & hindrances).any()) +
                          bit(hindrances.contains(stop)) +
                          bit(view.board.occupied().contains(stop));
    view.add<Relation::passed_pawn>(advance, hindrance,
                                    connected ? 2 : bit(view.ours.once.contains(square)));

    const Square goal(square.file(), relative_rank(view.us, Rank::eighth));
    const bool outruns = king_steps(view.their_king, goal) > std::min(6 - advance, 5) + 1;
    view.add<Relation::pawn_race>(advance, king_steps(view.their_king, stop),
                                  std::max(king_steps(view.survey.king(view.us), stop) - 1, 0),
                                  view.pieces_of(view.them).any() ? 0 : 1 + bit(outruns));
}

inline void add_passed_pawns(const Outlook& view) {
    const Bitboard pawns = view.our(Role::pawn);
    const Bitboard stopped =
        ahead_of(view.them, view.board.pieces(Role::pawn) | beside(view.their(Role::pawn)));
    for (const Square square : pawns & ~stopped) {
        add_passed_pawn(view, square,
                        (view.ours.by_role[Role::pawn] | beside(pawns)).contains(square));
    }
}

} // namespace champion::engine::survey
