// Moves as people write them.
#pragma once

#include "chess/rules/position.h"

#include <span>
#include <string>

namespace champion {

enum class Notation : std::uint8_t {
    coordinate,  ///< g1-f3, e5xd6 ep
    standard,    ///< Ng1-f3, e5xd6 ep
    abbreviated, ///< Nf3, exd6 ep
    san,         ///< Nf3, exd6: as in PGN.
};

struct MoveStyle {
    Notation notation = Notation::san;
    bool classic_marks = false; ///< ":" for a capture and "++" for mate.
    bool figurines = false;

    bool operator==(const MoveStyle&) const = default;
};

/// Spells a legal move, or a pass.
std::string write_move(const Position& before, Move move, MoveStyle style = {});

/// The same, onto the end of `text`, for a caller that already has the next position.
void append_move(std::string& text, const Position& before, Move move, const Position& after,
                 MoveStyle style = {});

/// "12." before White's move, and "12..." before Black's.
std::string move_number_label(const Position& before);

/// "12. Nf3" or "12... Nf6"
std::string numbered_move(const Position& before, Move move, MoveStyle style = {});

/// "12... Nf6 13. c4 e6"
std::string numbered_moves(Position start, std::span<const Move> moves, MoveStyle style = {});

} // namespace champion
