// Setting up a position by hand. Anything may be put anywhere, and the editor says what is wrong.
#pragma once

#include "activities/common/board/board.h"
#include "activities/common/card.h"

namespace champion::editor {

class Editor {
public:
    explicit Editor(const Setup& setup = {}, Variant variant = Variant::standard);

    /// With a piece, a tap puts it down or takes the same piece away. With the empty piece, a tap
    /// clears a square. With no brush, pieces are dragged about, and off the board.
    void choose_brush(std::optional<Piece> brush) { brush_ = brush; }
    std::optional<Piece> brush() const { return brush_; }
    void apply(board::Gesture gesture);

    void set_turn(Color turn);
    void allow_castling(Color side, bool kingside, bool allowed);
    void set_en_passant(std::optional<Square> square);

    /// The rook that the side could castle with on that wing, as the pieces stand.
    std::optional<Square> castling_rook(Color side, bool kingside) const;

    /// The squares that a pawn could just have passed over.
    Bitboard en_passant_choices() const;

    /// With only those of the wanted rights that the pieces bear out.
    Setup setup() const { return without_stale_rights(wanted_, variant_); }

    /// Empty while it cannot be played.
    std::optional<Position> position() const;

    board::BoardState board_state() const;
    Card card() const;

private:
    Setup wanted_;
    Variant variant_;
    std::optional<Piece> brush_;
};

} // namespace champion::editor
