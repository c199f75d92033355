// One move, with all that the coach knows about it or can find out.
#pragma once

#include "teaching/coach/inquiry.h"
#include "teaching/coach/remark.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

struct Case {
    Line game; ///< Up to the move.
    Move move;
    analysis::Info best;  ///< The judge's opinion before the move,
    analysis::Info reply; ///< and after it.
    Pupil pupil;
    bool is_in_book = false;
    Oracle oracle; ///< Without one, only those two opinions are used.

    /// The best move and the best reply of the mover's previous turn, if they went wrong then too.
    Move earlier_best;
    Move earlier_reply;

    bool is_rough = false; ///< The opinions come from quick looks.

    const Position& before() const { return game.position(); }
    Position after() const { return before().after(move); }
    Color side() const { return before().turn(); }
    Move best_move() const { return best.variation.front(); }

    /// The mover's, with this move.
    analysis::Score score() const { return reply.score.before_the_move(); }

    /// In points of standing.
    double loss() const;

    /// The same in centipawns, where a mate counts as twenty pawns.
    int gap() const;

    Line game_after(Move played) const;

    Sequence best_line() const { return {game, best.variation}; }
    Sequence reply_line() const { return {game_after(move), reply.variation}; }

    /// The move and the best answers to it.
    Sequence played_line() const;
};

const analysis::Info* consult(const Oracle& oracle, const Query& query);

/// The opinion of the other side, if the side to move were to pass. Null in check.
const analysis::Info* if_passed(const Oracle& oracle, const Position& position);

/// The line that follows such a pass.
Sequence line_after_pass(const Position& position, const analysis::Info& opinion);

/// The judge's opinion without its first choice. Null if there is no other move.
const analysis::Info* second_best(const Case& studied, Effort effort);

/// The same of the replies to the move.
const analysis::Info* second_reply(const Case& studied, Effort effort);

/// Whether the reply owes its strength to the move: after the best move it would be impossible, or
/// clearly not the thing to play.
bool reply_needs_the_move(const Case& studied);

} // namespace champion::coach
