// The coach's verdict on one move, and its reason.
#pragma once

#include "coach/grading.h"
#include "coach/remark.h"
#include "rules/line.h"
#include "uci/info.h"

namespace champion::coach {

/// A move with the engine's opinions of the positions on either side of it.
struct Case {
    Line game; ///< Up to the move.
    Move move;
    uci::Info best;
    uci::Info reply;
    Pupil pupil;
    bool is_in_book = false;

    const Position& before() const { return game.position(); }
    Position after() const { return before().after(move); }
    Color side() const { return before().turn(); }

    /// The mover's, with this move.
    uci::Score score() const;

    /// In points of winning chance.
    double loss() const;
};

struct Appraisal {
    Move move;
    Move best;
    Grade grade;
    double loss = 0;

    /// For a bad move it has motifs exactly when a reason was found.
    Remark remark;

    /// Of a bad move: what is wrong with it, and not a word of what was better. For a pupil who is
    /// still to find that.
    Remark reproach;
};

Appraisal appraise(const Case& studied);

/// What the engine would say of a game that is over, so that it need not be asked.
std::optional<uci::Info> opinion_without_search(const Line& game);

} // namespace champion::coach
