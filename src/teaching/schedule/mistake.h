// A position in which the user went wrong, made into something to practise.
#pragma once

#include "teaching/coach/review.h"
#include "teaching/puzzles/puzzle.h"
#include "teaching/schedule/repetition.h"

namespace champion::schedule {

struct Mistake {
    /// Only the first move of its solution is asked for, and any other that is good enough will do.
    puzzles::Puzzle puzzle;
    Repetition repetition;

    Move played{};                ///< None in a puzzle that was not from a game.
    std::vector<Move> refutation; ///< What that move allowed, if it was a tactic.
    std::string opponent;

    /// From 0 to 1. It is higher where more was lost, and where the user could find the answer.
    double worth = 0;

    /// It has been right after each interval up to three weeks.
    bool is_learnt() const { return repetition.times_solved > 4; }
};

/// The position before that move, to be played again.
puzzles::Puzzle puzzle_from(const coach::Review& review, std::size_t ply);

/// It is the same for a position in whichever game it comes up.
std::string mistake_id(const Position& position);

/// With no better standing than this, there is nothing left to find.
inline constexpr int hopeless_standing = 5;

/// Empty unless the move is a mistake or a blunder, in a game that was not yet hopeless.
std::optional<Mistake> mistake_at(const coach::Review& review, std::size_t ply, int rating);

/// All of that side's.
std::vector<Mistake> mistakes_in(const coach::Review& review, Color side, int rating);

/// The opponent's tactic, as a puzzle in which the user plays the opponent's move.
struct Threat {
    puzzles::Puzzle puzzle;
    bool was_standing = false; ///< It was there before the user's move, which is then not shown.
};

std::optional<Threat> threat_behind(const Mistake& mistake);

} // namespace champion::schedule
