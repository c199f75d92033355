#include "activities/editor/editor.h"

#include "chess/arbiter/ending.h"
#include "chess/rules/names.h"

namespace champion::editor {

Editor::Editor(const Setup& setup, Variant variant) : wanted_(setup), variant_(variant) {}

void Editor::apply(board::Gesture gesture) {
    Placement& placement = wanted_.placement;
    const Piece there = placement.at(gesture.from);
    if (brush_) {
        placement.set(gesture.from, there == *brush_ ? Piece() : *brush_);
    } else {
        placement.set(gesture.from, Piece());
        if (gesture.to) {
            placement.set(*gesture.to, there);
        }
    }
    wanted_.halfmove_clock = 0;
    wanted_.move_number = 1;
}

void Editor::set_turn(Color turn) {
    wanted_.turn = turn;
}

void Editor::allow_castling(Color side, bool kingside, bool allowed) {
    if (const auto rook = castling_rook(side, kingside)) {
        const Bitboard others = wanted_.castling_rooks & ~Bitboard(*rook);
        wanted_.castling_rooks = allowed ? others | *rook : others;
    }
}

void Editor::set_en_passant(std::optional<Square> square) {
    wanted_.en_passant = square;
}

std::optional<Square> Editor::castling_rook(Color side, bool kingside) const {
    Setup every_right = wanted_;
    every_right.castling_rooks = back_ranks;
    const Bitboard rooks = without_stale_rights(every_right, variant_).castling_rooks;
    for (const Square rook : rooks& wanted_.placement.pieces(side)) {
        const Bitboard kings = wanted_.placement.pieces(side, Role::king) & rook.rank();
        if ((rook > kings.first()) == kingside) {
            return rook;
        }
    }
    return std::nullopt;
}

Bitboard Editor::en_passant_choices() const {
    const Color us = wanted_.turn;
    Bitboard choices;
    Setup trial = wanted_;
    for (const Square square : all_pawn_attacks(us, wanted_.placement.pieces(us, Role::pawn))) {
        trial.en_passant = square;
        choices |= without_stale_rights(trial, variant_).en_passant ? square : Bitboard();
    }
    return choices;
}

std::optional<Position> Editor::position() const {
    const auto position = Position::from(setup());
    return position ? std::optional(*position) : std::nullopt;
}

board::BoardState Editor::board_state() const {
    board::BoardState board_state{.placement = wanted_.placement,
                                  .movable = brush_ ? Bitboard() : wanted_.placement.occupied(),
                                  .is_tapped = brush_.has_value()};
    if (const auto flaw = fatal_flaw(setup())) {
        board_state.marks.check = flaw->squares;
    }
    return board_state;
}

Card Editor::card() const {
    if (const auto flaw = fatal_flaw(setup())) {
        return {Card::Tone::warning, phrase("Editor", "Cannot be played"), flaw->message};
    }
    if (const auto flaws = harmless_flaws(setup()); !flaws.empty()) {
        return {Card::Tone::plain, phrase("Editor", "No game could reach this"),
                phrase("Editor", "%1 You can still play from it.").with(flaws.front().message)};
    }
    if (const auto ending = ending_of(Line(*position()))) {
        return {Card::Tone::plain, phrase("Editor", "Already over"),
                explain(*ending, Line(*position())).text};
    }
    return {Card::Tone::advice, phrase("Editor", "Ready"),
            phrase("Editor", "The position can be played, with %1 to move.")
                .with(name_of(wanted_.turn))};
}

} // namespace champion::editor
