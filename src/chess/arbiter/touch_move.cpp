#include "chess/arbiter/touch_move.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion {
namespace {

MoveList only(const MoveList& moves, const auto& is_wanted) {
    MoveList kept;
    for (const Move move : moves) {
        if (is_wanted(move)) {
            kept.push_back(move);
        }
    }
    return kept;
}

} // namespace

void Touches::add(Square square) {
    if (std::ranges::count(squares_, square) == 0) {
        squares_.push_back(square);
    }
}

/// Castling starts with the king (4.4.2).
MoveList Touches::without_forfeited_castling(const Position& position,
                                             const MoveList& moves) const {
    const auto king = std::ranges::find(squares_, position.king(position.turn()));
    return only(moves, [&](Move move) {
        return !move.is_castling() || std::find(squares_.begin(), king, move.to()) == king;
    });
}

std::optional<Touches::Duty> Touches::first_duty(const Position& position) const {
    const MoveList moves = without_forfeited_castling(position, legal_moves(position));
    const auto is_own = [&](Square square) {
        return position.pieces(position.turn()).contains(square);
    };
    const auto takes = [&](Move move, Square square) {
        return position.captured_by(move) && move.victim_square() == square;
    };
    std::vector<Duty> duties;
    if (squares_.size() > 1) { // The king and then a rook (4.4.1).
        duties.push_back({squares_[0] | squares_[1], only(moves, [&](Move move) {
                              return move == Move(squares_[0], squares_[1], Move::Kind::castling);
                          })});
    }
    const auto own = std::ranges::find_if(squares_, is_own);
    const auto enemy = std::ranges::find_if_not(squares_, is_own);
    if (own != squares_.end() && enemy != squares_.end()) { // One of each colour (4.3.3).
        duties.push_back({*own | *enemy, only(moves, [&](Move move) {
                              return move.from() == *own && takes(move, *enemy);
                          })});
    }
    for (const Square square : squares_) {
        duties.push_back({square, only(moves, [&](Move move) {
                              return move.from() == square || takes(move, square);
                          })});
        // A king that was meant to castle and cannot move frees the player (4.4.3).
        if (duties.back().moves.empty() && square == squares_.front() && squares_.size() > 1 &&
            square == position.king(position.turn()) &&
            position.at(squares_[1]) == Piece(position.turn(), Role::rook)) {
            break;
        }
    }
    const auto binding =
        std::ranges::find_if(duties, [](const Duty& duty) { return !duty.moves.empty(); });
    return binding == duties.end() ? std::nullopt : std::optional(*binding);
}

MoveList Touches::permitted(const Position& position) const {
    const auto duty = first_duty(position);
    return duty ? duty->moves : legal_moves(position);
}

std::optional<Explanation> Touches::duty(const Position& position) const {
    const auto duty = first_duty(position);
    if (!duty) {
        return std::nullopt;
    }
    const Bitboard own = duty->touched & position.pieces(position.turn());
    const Bitboard enemy = duty->touched & ~own;
    const auto men = [&](Bitboard squares) { return men_on(position.placement(), squares); };
    Message text = phrase("Touch", "You touched %1, so you must move it.").with(men(own));
    if (own.several()) {
        text = phrase("Touch",
                      "You touched your king and then the rook, so you must castle with them.");
    } else if (own.any() && enemy.any()) {
        text = phrase("Touch", "You touched %1 and %2, so the one must take the other.")
                   .with(men(own), men(enemy));
    } else if (enemy.any()) {
        text = phrase("Touch", "You touched %1, so you must take it.").with(men(enemy));
    } else if ((own & position.castling_rooks()).any() &&
               std::ranges::count(squares_, position.king(position.turn())) > 0) {
        text = text + phrase("Touch", "Castling starts with the king.");
    }
    return Explanation{text, Law::touch_move, {.noted = duty->touched}};
}

} // namespace champion
