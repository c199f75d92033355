// Where the men of the side to move would stand in danger.
#pragma once

#include "chess/rules/position.h"
#include "engines/evaluation/aiming.h"

namespace champion::engine {

struct Threats {
    Bitboard attacked;
    ByRole<Bitboard> by_cheaper{}; ///< For each role, the squares that a cheaper man attacks.

    /// 1 for a move out of a cheaper man's attack, -1 for one into it, and otherwise 0.
    int escape_by(const Position& position, Move move) const {
        const Bitboard unsafe = by_cheaper[position.at(move.from()).role()];
        return static_cast<int>(unsafe.contains(move.from())) -
               static_cast<int>(unsafe.contains(move.to()));
    }

    static Threats in(const Position& position) {
        const Color them = ~position.turn();
        ByRole<Bitboard> by_role{all_pawn_attacks(them, position.pieces(them, Role::pawn))};
        Bitboard attacked = by_role[Role::pawn];
        const auto add = [&](Role role) {
            for (const Square square : position.pieces(them, role)) {
                by_role[role] |= attacks({them, role}, square, position.occupied());
            }
            attacked |= by_role[role];
        };
        add(Role::knight);
        add(Role::bishop);
        add(Role::rook);
        add(Role::queen);
        add(Role::king);
        return {attacked, attacks_by_cheaper(by_role)};
    }
};

} // namespace champion::engine
