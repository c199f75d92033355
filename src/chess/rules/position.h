// A position that can be played: a small value. A move gives a new one and leaves this one alone.
#pragma once

#include "chess/rules/attacks.h"
#include "chess/rules/move.h"
#include "chess/rules/setup.h"
#include "chess/rules/zobrist.h"
#include "core/base/expected.h"

namespace champion {

class Position {
public:
    /// The usual start of a game.
    Position();

    /// The one door for positions from outside.
    static Expected<Position, Flaw> from(const Setup& setup);

    Setup setup() const;

    const Placement& placement() const { return placement_; }
    Piece at(Square square) const { return placement_.at(square); }
    Bitboard occupied() const { return placement_.occupied(); }
    Bitboard pieces(Color color) const { return placement_.pieces(color); }
    Bitboard pieces(Role role) const { return placement_.pieces(role); }
    Bitboard pieces(Color color, Role role) const { return placement_.pieces(color, role); }
    Square king(Color color) const { return pieces(color, Role::king).first(); }

    Color turn() const { return turn_; }
    Bitboard castling_rooks() const { return castling_rooks_; }

    /// Set only when the capture is legal.
    std::optional<Square> en_passant() const { return en_passant_; }

    /// The square that a pawn has just passed over, even if it cannot be taken. It serves only to
    /// explain a refusal, and is no part of the position's identity.
    std::optional<Square> passed_square() const { return passed_square_; }

    /// Half-moves since the last capture or pawn move.
    int halfmove_clock() const { return halfmove_clock_; }
    int move_number() const { return plies_ / 2 + 1; }
    Key key() const { return key_; }

    Bitboard checkers() const { return checkers_; }
    bool in_check() const { return checkers_.any(); }

    /// The pieces of the side to move that shield their king from a slider.
    Bitboard pinned() const { return pinned_; }

    /// Whether a piece of `by` would attack `target`, were only `occupied` on the board.
    bool is_attacked(Square target, Color by, Bitboard occupied) const {
        const Bitboard enemy = pieces(by) & occupied;
        const Bitboard leapers = (pawn_attacks(~by, target) & pieces(Role::pawn)) |
                                 (knight_attacks(target) & pieces(Role::knight)) |
                                 (king_attacks(target) & pieces(Role::king));
        if ((leapers & enemy).any()) {
            return true;
        }
        const Bitboard diagonal = diagonals_from(target) & placement_.diagonal_sliders() & enemy;
        const Bitboard straight = straights_from(target) & placement_.straight_sliders() & enemy;
        return (diagonal.any() && (bishop_attacks(target, occupied) & diagonal).any()) ||
               (straight.any() && (rook_attacks(target, occupied) & straight).any());
    }

    /// The pawns that may take en passant on `target` without exposing their king.
    Bitboard en_passant_takers(Square target) const;

    /// The piece that a legal move takes, if any.
    Piece captured_by(Move move) const {
        return move.is_castling() ? Piece() : at(move.victim_square());
    }

    /// The position after a legal move.
    Position after(Move move) const;

    /// The position with the other side to move. Not allowed in check.
    Position after_pass() const;

    /// For recorded games, whose analysis may hold passes.
    Position after_move_or_pass(Move move) const {
        return move == Move::pass() ? after_pass() : after(move);
    }

    /// The key after a legal move, but for any change in rights: good enough to prefetch with.
    Key rough_key_after(Move move) const {
        const auto& mover = zobrist.piece[at(move.from())];
        const Piece victim = at(move.to());
        return key_ ^ zobrist.black_to_move ^ mover[move.from()] ^ mover[move.to()] ^
               (victim ? zobrist.piece[victim][move.to()] : 0);
    }

    bool operator==(const Position& other) const { return setup() == other.setup(); }

private:
    explicit Position(const Setup& playable);

    void add(Square square, Piece piece);
    Piece remove(Square square);
    void end_castling_rights(Bitboard rooks);
    void hand_over_turn();
    void offer_en_passant(Square target);
    void find_checks_and_pins();

    Placement placement_;
    Bitboard castling_rooks_;
    Bitboard checkers_;
    Bitboard pinned_;
    Key key_ = 0;
    int plies_ = 0;
    int halfmove_clock_ = 0;
    std::optional<Square> en_passant_;
    std::optional<Square> passed_square_;
    Color turn_ = Color::white;
};

} // namespace champion
