// The relations of a side's pieces: how well each stands, and what they add up to.
#pragma once

#include "engines/evaluation/relations/outlook.h"

namespace champion::engine::survey {

/// How the pawns treat a piece: a knight's outpost, the blocked pawns on a bishop's colour, or
/// the pawns ahead on the file.
template <Role Kind>
int footing(const Outlook& view, Square square) {
    if constexpr (Kind == Role::knight) {
        const bool secure = !ahead_of(view.them, beside(view.their(Role::pawn))).contains(square);
        return bit(secure) + bit(secure && view.ours.by_role[Role::pawn].contains(square));
    } else if constexpr (Kind == Role::bishop) {
        const Bitboard shade = light_squares.contains(square) ? light_squares : ~light_squares;
        return (view.our(Role::pawn) & shade & view.board.occupied().shifted(forward(view.them)))
            .count();
    } else {
        const Bitboard in_the_way = ahead_of(view.us, square) & view.board.pieces(Role::pawn);
        return bit((in_the_way & view.board.pieces(view.us)).empty()) + bit(in_the_way.empty());
    }
}

/// Returns how many of them attack the zone of their king.
template <Role Kind>
int add_pieces(const Outlook& view) {
    constexpr int role = static_cast<int>(Kind) - 1;
    int attackers = 0;
    for (const Square square : view.our(Kind)) {
        const Bitboard attacked = view.survey.attacks_from(square);
        const Bitboard moves = attacked & view.survey.safe(view.us, Kind);
        view.add<Relation::mobility>(
            role, Kind == Role::queen ? (moves.count() + 1) / 2 : moves.count(),
            ((moves & far_half(view.us)).count() + 1) / 2, bit(view.ours.once.contains(square)),
            footing<Kind>(view, square));
        attackers += bit((attacked & view.king_zone).any());
    }
    return attackers;
}

inline void add_material(const Outlook& view) {
    int lead = 0;
    for (const Role role : promotion_roles) {
        lead += worth_in_pawns[role] * (view.our(role).count() - view.their(role).count());
    }
    const Bitboard bishops = view.board.pieces(Role::bishop);
    const bool opposite_bishops = view.our(Role::bishop).count() == 1 && bishops.count() == 2 &&
                                  (bishops & light_squares).count() == 1;
    const Bitboard queenside(0x0707'0707'0707'0707);
    const Bitboard pawns = view.our(Role::pawn);
    view.add<Relation::material>(
        view.pieces_of(view.us).count(), pawns.count(), std::max(lead + 4, 0),
        bit(opposite_bishops),
        bit((pawns & queenside).any() && (pawns & queenside.shifted(5)).any()));
}

} // namespace champion::engine::survey
