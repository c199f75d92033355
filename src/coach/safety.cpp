#include "coach/safety.h"

#include "rules/attacks.h"
#include "rules/exchange.h"
#include "rules/legal_moves.h"

namespace champion::coach {

Bitboard attacks_from(const Position& position, Square square) {
    return attacks(position.at(square), square, position.occupied());
}

Bitboard enemies_at(const Position& position, Square square) {
    return position.placement().attackers(square, ~position.at(square).color());
}

Bitboard guards_of(const Position& position, Square square) {
    const Placement& men = position.placement();
    const Bitboard sliders =
        enemies_at(position, square) & (men.diagonal_sliders() | men.straight_sliders());
    return men.attackers(square, men.occupied() ^ sliders) & men.pieces(men.at(square).color());
}

bool is_exposed(const Position& position, Square square) {
    int cheapest = rank_of(Role::king) + 1;
    for (const Square enemy : enemies_at(position, square)) {
        cheapest = std::min(cheapest, rank_of(position.at(enemy).role()));
    }
    return cheapest <= rank_of(Role::king) &&
           (is_loose(position, square) || cheapest < rank_of(position.at(square).role()));
}

std::optional<Square> pinner_of(const Position& position, Square square, Square shielded) {
    const Bitboard uncovered =
        position.placement().attackers(shielded, position.occupied() ^ square) &
        position.pieces(~position.at(square).color());
    for (const Square enemy : uncovered) {
        if (between(enemy, shielded).contains(square)) {
            return enemy;
        }
    }
    return std::nullopt;
}

bool is_trapped(const Position& position, Square square) {
    const Role role = position.at(square).role();
    if (role == Role::pawn || role == Role::king || position.in_check() ||
        position.pinned().contains(square) || !is_exposed(position, square)) {
        return false;
    }
    return std::ranges::none_of(legal_moves(position, square), [&](Move escape) {
        const Piece victim = position.captured_by(escape);
        return (victim && rank_of(victim.role()) >= rank_of(role)) ||
               !is_exposed(position.after(escape), escape.to());
    });
}

Bitboard men_to_be_won(const Position& position) {
    Bitboard men;
    MoveList captures;
    add_noisy_moves(position, captures);
    for (const Move move : captures) {
        if (position.captured_by(move) && exchange_wins(position, move, 90)) {
            men |= move.victim_square();
        }
    }
    return men;
}

Bitboard men_in_danger(const Position& position) {
    return position.in_check() ? Bitboard() : men_to_be_won(position.after_pass());
}

std::optional<Move> mate_in_one(const Position& position) {
    for (const Move move : legal_moves(position)) {
        if (is_checkmate(position.after(move))) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<Move> threatened_mate(const Position& position) {
    return position.in_check() ? std::nullopt : mate_in_one(position.after_pass());
}

} // namespace champion::coach
