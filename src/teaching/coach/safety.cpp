#include "teaching/coach/safety.h"

#include "chess/rules/legal_moves.h"

namespace champion::coach {

Bitboard attacks_from(const Position& position, Square square) {
    return attacks(position.at(square), square, position.occupied());
}

int material_won_by(const Position& position, Move move) {
    const Piece victim = position.captured_by(move);
    const int promoted =
        move.is_promotion() ? worth_in_pawns[move.promoted_to()] - worth_in_pawns[Role::pawn] : 0;
    return (victim ? worth_in_pawns[victim.role()] : 0) + promoted;
}

std::optional<Move> cheapest_capture(const Position& position, Square square, Bitboard takers) {
    const auto role_of = [&](Move move) { return position.at(move.from()).role(); };
    MoveList moves;
    add_noisy_moves(position, moves);
    std::optional<Move> cheapest;
    for (const Move move : moves) {
        const bool takes_it = position.captured_by(move) && move.victim_square() == square;
        const bool underpromotes = move.is_promotion() && move.promoted_to() != Role::queen;
        if (takes_it && !underpromotes && takers.contains(move.from()) &&
            (!cheapest || role_of(move) < role_of(*cheapest))) {
            cheapest = move;
        }
    }
    return cheapest;
}

int exchange_gain(const Position& position, Move move) {
    return material_won_by(position, move) - gain_on(position.after(move), move.landing());
}

int gain_on(const Position& position, Square square, Bitboard takers) {
    const auto capture = cheapest_capture(position, square, takers);
    return capture ? std::max(exchange_gain(position, *capture), 0) : 0;
}

bool takes_hanging_man(const Position& position, Move move) {
    const Piece victim = position.captured_by(move);
    return victim &&
           (is_worth_more(victim.role(), position.at(move.from()).role()) ||
            position.after(move).placement().attackers(move.to(), victim.color()).empty());
}

Bitboard men_to_be_won(const Position& position) {
    MoveList moves;
    add_noisy_moves(position, moves);
    Bitboard men;
    for (const Move move : moves) {
        if (position.captured_by(move) && exchange_gain(position, move) > 0) {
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
