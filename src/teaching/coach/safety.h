// What can be won at once in a position: a man, by the captures on its square, or the game, by
// mate.
#pragma once

#include "chess/rules/position.h"

namespace champion::coach {

/// Whether a player would rather keep the first than the second. The king comes before all others.
constexpr bool is_worth_more(Role one, Role other) {
    return other != Role::king &&
           (one == Role::king || worth_in_pawns[one] > worth_in_pawns[other]);
}

/// The squares that the man on `square` attacks.
Bitboard attacks_from(const Position& position, Square square);

/// The pawns' worth that a legal move adds to its side's lead, by capturing and by promoting.
int material_won_by(const Position& position, Move move);

/// The legal capture of the man on `square` by the cheapest of `takers` that has one.
std::optional<Move> cheapest_capture(const Position& position, Square square,
                                     Bitboard takers = all_squares);

/// The pawns' worth that a legal move wins if both sides go on capturing on its square for as long
/// as that pays. A knight that takes a pawn and is taken back gives -2. Unlike the search's
/// `exchange_wins`, this plays only legal moves, so that a pinned man guards nothing, and it counts
/// a bishop and a knight as equal.
int exchange_gain(const Position& position, Move move);

/// What the side to move wins by starting such an exchange on `square` with one of `takers`. It is
/// zero if there is no capture, or none that pays.
int gain_on(const Position& position, Square square, Bitboard takers = all_squares);

/// Whether a legal move takes a man that has no defender, or takes one with a cheaper man.
bool takes_hanging_man(const Position& position, Move move);

/// The men that the side to move would gain by taking.
Bitboard men_to_be_won(const Position& position);

/// The men that the side to move would lose if it passed. There are none while it is in check.
Bitboard men_in_danger(const Position& position);

/// A move that gives mate, if the side to move has one.
std::optional<Move> mate_in_one(const Position& position);

/// The mate that the side to move would suffer if it passed. There is none while it is in check.
std::optional<Move> threatened_mate(const Position& position);

} // namespace champion::coach
