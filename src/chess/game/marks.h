// The arrows and marked squares with which a move or an idea is shown on a board.
#pragma once

#include "chess/rules/bitboard.h"

#include <vector>

namespace champion {

/// One from a square to itself is a ring.
struct Arrow {
    /// They are drawn in blue, red, green and yellow.
    enum class Meaning : std::uint8_t { advice, danger, drawn, attention };

    Square from;
    Square to;
    Meaning meaning = Meaning::advice;

    bool operator==(const Arrow&) const = default;
};

/// What is drawn on the squares. Each kind has a shape of its own, so none relies on colour alone.
struct Marks {
    Bitboard last_move;
    Bitboard selected;
    Bitboard targets;  ///< Empty squares that the selected piece can go to.
    Bitboard captures; ///< Pieces that it can take.
    Bitboard check;
    Bitboard hovered; ///< Where the piece in the hand would land.
    Bitboard cursor;  ///< The keyboard's cursor.
    Bitboard premove;
    Bitboard noted;   ///< What the words beside the board are about.
    Bitboard covered; ///< Where a piece cannot go, because of an attack or an obstacle.
    Bitboard circled;
    Bitboard stars; ///< What is to be collected in a small game.
    std::vector<Arrow> arrows;

    /// Adds what a card or a comment draws.
    void add(const Marks& drawing);

    bool operator==(const Marks&) const = default;
};

} // namespace champion
