// Pieces on a board, with no claim to be a legal position: a diagram needs no kings.
#pragma once

#include "chess/rules/bitboard.h"
#include "chess/rules/piece.h"

namespace champion {

class Placement {
public:
    /// The pieces as they stand before a game.
    static Placement starting();

    /// The Chess960 start with that Scharnagl number, from 0 to 959. Number 518 is the usual one.
    static Placement chess960(int number);

    Piece at(Square square) const { return squares_[square]; }

    Bitboard occupied() const { return colors_[Color::white] | colors_[Color::black]; }
    Bitboard pieces(Color color) const { return colors_[color]; }
    Bitboard pieces(Role role) const { return roles_[role]; }
    Bitboard pieces(Color color, Role role) const { return colors_[color] & roles_[role]; }
    Bitboard diagonal_sliders() const { return roles_[Role::bishop] | roles_[Role::queen]; }
    Bitboard straight_sliders() const { return roles_[Role::rook] | roles_[Role::queen]; }

    /// The pieces of both colours that attack `target`, were only `occupied` in their way.
    Bitboard attackers(Square target, Bitboard occupied) const;
    Bitboard attackers(Square target, Color by) const {
        return attackers(target, occupied()) & pieces(by);
    }

    /// Puts a piece, or nothing, on a square, whatever stood there.
    void set(Square square, Piece piece);

    /// Puts a piece on an empty square.
    void add(Square square, Piece piece) {
        toggle(square, piece);
        squares_[square] = piece;
    }

    /// Lifts the piece from an occupied square.
    Piece remove(Square square) {
        const Piece piece = squares_[square];
        toggle(square, piece);
        squares_[square] = Piece();
        return piece;
    }

    bool operator==(const Placement& other) const {
        return roles_ == other.roles_ && colors_ == other.colors_;
    }

private:
    void toggle(Square square, Piece piece) {
        roles_[piece.role()] ^= square;
        colors_[piece.color()] ^= square;
    }

    ByRole<Bitboard> roles_{};
    ByColor<Bitboard> colors_{};
    BySquare<Piece> squares_{};
};

} // namespace champion
