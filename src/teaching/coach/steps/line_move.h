// One move of a line, and the readers that find its point.
#pragma once

#include "teaching/coach/steps.h"

namespace champion::coach {

struct LineMove {
    const Sequence& line;
    std::size_t index;
    const Narration& narration;

    const Position& before() const { return line.before(index); }
    const Position& after() const { return line.after(index); }
    Color side() const { return line.side(); }
    Move move() const { return line.move(index); }
    Role role() const { return line.mover(index); }
    Square from() const { return line.from(index); }
    Square to() const { return line.to(index); }
    Square enemy_king() const { return after().king(~side()); }

    bool has_answer() const { return index + 1 < line.size(); }
    bool is_taken() const { return has_answer() && line.to(index + 1) == to(); }
    bool takes_back() const;

    /// Whether it is a piece that is taken in an even exchange, having forced nothing.
    bool is_traded() const;

    /// Whether the listener has just been told the move itself.
    bool is_named() const { return index == 0 && narration.names_first_move; }

    /// The line's plies up to the end of the captures on the move's own square.
    std::size_t end_of_exchange() const;

    /// "the knight" or "the c-pawn"
    Message man() const;

    /// "… with the knight", unless the move is named.
    Message with_man(Message words) const;

    /// "bring the knight to e5 and …", unless the move is named.
    Message by_going_there(Message words) const;

    /// As they stand before the move.
    Message men(Bitboard squares) const;

    /// Where those men stood at the line's start.
    Bitboard origins_of(Bitboard squares) const;
};

using MaybeStep = std::optional<PlanStep>;

// exchanges.cpp
MaybeStep as_gain(const LineMove& ply);
MaybeStep as_exchange(const LineMove& ply);

// forcing.cpp
/// A threat of mate, a fork, a pin or an uncovered attack.
MaybeStep as_tactic(const LineMove& ply);
MaybeStep as_deep_threat(const LineMove& ply);
MaybeStep as_chase(const LineMove& ply);
MaybeStep as_check(const LineMove& ply);

// quiet.cpp
MaybeStep as_pawn_play(const LineMove& ply);
MaybeStep as_freeing(const LineMove& ply);
MaybeStep as_posting(const LineMove& ply);
MaybeStep as_pressure(const LineMove& ply);

} // namespace champion::coach
