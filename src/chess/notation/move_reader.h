// Reads a move however it is spelt. Files, the command line and the move box all come here.
#pragma once

#include "chess/notation/move_sketch.h"
#include "chess/rules/position.h"
#include "core/base/expected.h"

namespace champion {

/// The legal moves that fit a sketch. More than one means that it is ambiguous.
using Fits = ShortList<Move, 16>;
Fits moves_fitting(const Position& position, const MoveSketch& sketch);

struct Misreading {
    enum class Kind : std::uint8_t { not_a_move, illegal, ambiguous, promotion_needed };

    Kind kind;
    Message message;
    std::optional<MoveSketch> sketch;
    Fits fits;
};

/// Says why `sketch`, which was read from `quoted`, does not fit exactly one move.
Misreading explain_misreading(const Position& position, const std::optional<MoveSketch>& sketch,
                              std::string_view quoted);

/// Says that `quoted` could be either of two legal moves.
Message ambiguity(const Position& position, std::string_view quoted, Move one, Move other);

/// One move as a person types it, perhaps with its number. English letters are tried first, and
/// another language's only if they give exactly one move. A pass is not a move.
Expected<Move, Misreading> read_move(const Position& position, std::string_view text);

} // namespace champion
