// Where the men of the side to move would stand in danger.
#pragma once

#include "chess/rules/position.h"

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
        Threats threats{all_pawn_attacks(them, position.pieces(them, Role::pawn))};
        const auto add = [&](Role role) {
            for (const Square square : position.pieces(them, role)) {
                threats.attacked |= attacks({them, role}, square, position.occupied());
            }
        };
        threats.by_cheaper[Role::knight] = threats.by_cheaper[Role::bishop] = threats.attacked;
        add(Role::knight);
        add(Role::bishop);
        threats.by_cheaper[Role::rook] = threats.attacked;
        add(Role::rook);
        threats.by_cheaper[Role::queen] = threats.attacked;
        add(Role::queen);
        add(Role::king);
        return threats;
    }
};

} // namespace champion::engine
