#include "chess/rules/exchange.h"

namespace champion {
namespace {

Role cheapest_role(const Placement& placement, Bitboard candidates) {
    for (const Role role : all_roles) {
        if ((candidates & placement.pieces(role)).any()) {
            return role;
        }
    }
    return Role::king;
}

} // namespace

bool exchange_wins(const Position& position, Move move, int threshold) {
    if (move.is_castling()) {
        return threshold <= 0;
    }
    const Piece victim = position.captured_by(move);
    Role standing = position.at(move.from()).role();
    int surplus = (victim ? exchange_worth[victim.role()] : 0) - threshold;
    if (move.is_promotion()) {
        standing = move.promoted_to();
        surplus += exchange_worth[standing] - exchange_worth[Role::pawn];
    }
    if (surplus < 0) {
        return false;
    }
    surplus -= exchange_worth[standing];
    if (surplus >= 0) {
        return true;
    }

    const Placement& placement = position.placement();
    const Square target = move.to();
    Bitboard occupied = placement.occupied() & ~(move.from() | move.victim_square());
    Bitboard attackers = placement.attackers(target, occupied) & occupied;

    // `side` loses the exchange as things stand, so it must capture again if it can.
    Color side = ~position.turn();
    while ((attackers & placement.pieces(side)).any()) {
        const Role role = cheapest_role(placement, attackers & placement.pieces(side));
        if (role == Role::king && (attackers & placement.pieces(~side)).any()) {
            break;
        }
        occupied ^= (attackers & placement.pieces(side, role)).first();
        side = ~side;
        surplus = -surplus - 1 - exchange_worth[role];
        if (surplus >= 0) {
            break;
        }
        attackers |= (bishop_attacks(target, occupied) & placement.diagonal_sliders()) |
                     (rook_attacks(target, occupied) & placement.straight_sliders());
        attackers &= occupied;
    }
    return side != position.turn();
}

} // namespace champion
