#include "chess/rules/position.h"

#include <cassert>

namespace champion {

Position::Position() {
    static const Position start(Setup{.placement = Placement::starting(),
                                      .castling_rooks = "a1"_sq | "h1"_sq | "a8"_sq | "h8"_sq});
    *this = start;
}

Position::Position(const Setup& playable)
    : castling_rooks_(playable.castling_rooks),
      key_(playable.turn == Color::black ? zobrist.black_to_move : 0),
      plies_(2 * (playable.move_number - 1) + static_cast<int>(playable.turn)),
      halfmove_clock_(playable.halfmove_clock),
      turn_(playable.turn) {
    for (const Square square : playable.placement.occupied()) {
        add(square, playable.placement.at(square));
    }
    for (const Square rook : castling_rooks_) {
        key_ ^= zobrist.castling_rook[rook];
    }
    if (playable.en_passant) {
        offer_en_passant(*playable.en_passant);
    }
    find_checks_and_pins();
}

Expected<Position, Flaw> Position::from(const Setup& setup) {
    if (auto flaw = fatal_flaw(setup)) {
        return failure(std::move(*flaw));
    }
    return Position(setup);
}

Setup Position::setup() const {
    return {placement_, turn_, castling_rooks_, en_passant_, halfmove_clock_, move_number()};
}

Bitboard Position::en_passant_takers(Square target) const {
    Bitboard takers;
    const Square victim = target - forward(turn_);
    for (const Square from : pawn_attacks(~turn_, target) & pieces(turn_, Role::pawn)) {
        // Both pawns leave their rank at once, which no ordinary pin foresees.
        if (!is_attacked(king(turn_), ~turn_, occupied() ^ from ^ victim ^ target)) {
            takers |= from;
        }
    }
    return takers;
}

[[gnu::flatten]] Position Position::after(Move move) const {
    Position next = *this;
    const Piece mover = next.remove(move.from());
    ++next.halfmove_clock_;

    if (move.is_castling()) {
        next.add(move.rook_landing(), next.remove(move.to()));
        next.add(move.king_landing(), mover);
    } else {
        if (at(move.victim_square())) {
            next.remove(move.victim_square());
            next.halfmove_clock_ = 0;
        }
        next.add(move.to(), move.is_promotion() ? Piece(turn_, move.promoted_to()) : mover);
    }

    next.end_castling_rights(mover.role() == Role::king
                                 ? relative_rank(turn_, Rank::first) | move.to()
                                 : move.from() | move.to());
    next.hand_over_turn();
    if (mover.role() == Role::pawn) {
        next.halfmove_clock_ = 0;
        if (move.to() == move.from() + 2 * forward(turn_)) {
            next.offer_en_passant(move.from() + forward(turn_));
        }
    }
    next.find_checks_and_pins();
    return next;
}

Position Position::after_pass() const {
    assert(!in_check());
    Position next = *this;
    ++next.halfmove_clock_;
    next.hand_over_turn();
    next.find_checks_and_pins();
    return next;
}

void Position::add(Square square, Piece piece) {
    placement_.add(square, piece);
    key_ ^= zobrist.piece[piece][square];
}

Piece Position::remove(Square square) {
    const Piece piece = placement_.remove(square);
    key_ ^= zobrist.piece[piece][square];
    return piece;
}

void Position::end_castling_rights(Bitboard rooks) {
    for (const Square rook : castling_rooks_& rooks) {
        castling_rooks_ ^= rook;
        key_ ^= zobrist.castling_rook[rook];
    }
}

void Position::hand_over_turn() {
    if (en_passant_) {
        key_ ^= zobrist.en_passant[*en_passant_];
        en_passant_.reset();
    }
    passed_square_.reset();
    turn_ = ~turn_;
    key_ ^= zobrist.black_to_move;
    ++plies_;
}

void Position::offer_en_passant(Square target) {
    passed_square_ = target;
    if (en_passant_takers(target).any()) {
        en_passant_ = target;
        key_ ^= zobrist.en_passant[target];
    }
}

void Position::find_checks_and_pins() {
    const Square own_king = king(turn_);
    const Bitboard enemy = pieces(~turn_);
    Bitboard checkers = enemy & ((pawn_attacks(turn_, own_king) & pieces(Role::pawn)) |
                                 (knight_attacks(own_king) & pieces(Role::knight)));
    Bitboard pinned;
    const Bitboard aimed = enemy & ((diagonals_from(own_king) & placement_.diagonal_sliders()) |
                                    (straights_from(own_king) & placement_.straight_sliders()));
    for (const Square slider : aimed) {
        const Bitboard shield = between(own_king, slider) & occupied();
        checkers |= shield.empty() ? slider : Bitboard();
        pinned |= shield.several() ? Bitboard() : shield;
    }
    checkers_ = checkers;
    pinned_ = pinned & ~enemy;
}

} // namespace champion
