#include "notation/move_writer.h"

#include "notation/letters.h"
#include "rules/legal_moves.h"

namespace champion {
namespace {

void append_role(std::string& text, Role role, MoveStyle style) {
    constexpr ByRole<std::string_view> figurines{"♙", "♘", "♗", "♖", "♕", "♔"};
    if (style.figurines) {
        text += figurines[role];
    } else {
        text += letter_of(role);
    }
}

void append_square(std::string& text, Square square) {
    text += letter_of(square.file());
    text += digit_of(square.rank());
}

/// As little of the starting square as tells this piece from others of its kind.
void append_distinction(std::string& text, const Position& before, Move move) {
    const Piece piece = before.at(move.from());
    const Bitboard others = before.pieces(piece.color(), piece.role()) ^ move.from();
    if (others.empty()) {
        return;
    }
    Bitboard rivals;
    for (const Square from : others& attacks(piece, move.to(), before.occupied())) {
        rivals |= is_legal(before, {from, move.to()}) ? from : Bitboard();
    }
    const bool file_is_shared = (rivals & move.from().file()).any();
    if (rivals.any() && (!file_is_shared || (rivals & move.from().rank()).any())) {
        text += letter_of(move.from().file());
    }
    if (file_is_shared) {
        text += digit_of(move.from().rank());
    }
}

void append_journey(std::string& text, const Position& before, Move move, MoveStyle style) {
    const Role role = before.at(move.from()).role();
    const bool captures = static_cast<bool>(before.captured_by(move));
    const bool in_full = style.notation <= Notation::standard;
    if (role != Role::pawn && style.notation != Notation::coordinate) {
        append_role(text, role, style);
    }
    if (in_full) {
        append_square(text, move.from());
    } else if (role != Role::pawn) {
        append_distinction(text, before, move);
    } else if (captures) {
        text += letter_of(move.from().file());
    }
    if (captures) {
        text += style.classic_marks ? ':' : 'x';
    } else if (in_full) {
        text += '-';
    }
    append_square(text, move.to());
    if (move.is_promotion()) {
        text += '=';
        append_role(text, move.promoted_to(), style);
    }
}

} // namespace

void append_move(std::string& text, const Position& before, Move move, const Position& after,
                 MoveStyle style) {
    if (move == Move::pass()) {
        text += "--";
    } else if (move.is_castling()) {
        text += move.is_kingside() ? "O-O" : "O-O-O";
    } else {
        append_journey(text, before, move, style);
    }
    if (is_checkmate(after)) {
        text += style.classic_marks ? "++" : "#";
    } else if (after.in_check()) {
        text += '+';
    }
    if (move.is_en_passant() && style.notation != Notation::san) {
        text += " ep";
    }
}

std::string write_move(const Position& before, Move move, MoveStyle style) {
    std::string text;
    append_move(text, before, move, before.after_move_or_pass(move), style);
    return text;
}

std::string move_number_label(const Position& before) {
    return std::to_string(before.move_number()) + (before.turn() == Color::white ? "." : "...");
}

} // namespace champion
