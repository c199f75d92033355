// What the search knows about one position while it works on it.
#pragma once

#include "engines/engine/search/corrections.h"
#include "engines/engine/search/transposition_table.h"

namespace champion::engine {

/// What a node is expected to do: lie on the best line, refute the last move, or fail low.
enum class Expect : std::uint8_t { principal, cut, all };

/// The part of a node that the plies above and below it look at.
struct Frame {
    Move move{};                     ///< The move being searched from here.
    FollowUps* follow_ups = nullptr; ///< To that move.
    Move killer{};
    Score evaluation = no_score;
    int double_extensions = 0;
    int reversible_plies = 0; ///< Since the last capture, pawn move or pass.
    ShortList<Move, deepest_ply + 1> best_line;
};

struct Node {
    // As an aggregate it would first be cleared whole, which is slow.
    Node(const Position& where, Ply at_ply, Depth to_go, Score lower, Score upper, Expect expected,
         Move left_out = Move{})
        : position(where),
          ply(at_ply),
          depth(to_go),
          alpha(lower),
          beta(upper),
          expect(expected),
          excluded(left_out) {}

    const Position& position;
    Ply ply;
    Depth depth;
    Score alpha;
    Score beta;
    Expect expect;
    Move excluded; ///< Left out, to learn whether it is the only good move.

    TableEntry known{};
    Circumstances circumstances{};
    Corrections::Places corrections{};
    Evaluation raw_evaluation{};
    Score evaluation = no_score; ///< Corrected by history.
    Score estimate = no_score;   ///< The evaluation, or the table's score where that knows better.
    bool improving = false;      ///< Since the side's last turn.
    bool was_principal = false;

    Score best_score = -infinite;
    Move best_move{};
    int moves_seen = 0;

    bool is_root() const { return ply == 0; }
    bool is_principal() const { return expect == Expect::principal; }
    bool in_check() const { return position.in_check(); }
    int uncertainty() const { return raw_evaluation.uncertainty; }

    /// By how much the best move so far has missed alpha.
    Score shortfall() const { return alpha - best_score; }

    /// A margin of safety, widened or narrowed by the uncertainty of the evaluation.
    int allowing_for_doubt(int margin, int percent_per_step) const {
        return margin * std::max(100 + percent_per_step * uncertainty(), 0) / 100;
    }

    /// What to expect of a child that is searched with a closed window.
    Expect opposite() const { return expect == Expect::cut ? Expect::all : Expect::cut; }

    Bound bound() const {
        if (best_score >= beta) {
            return Bound::lower;
        }
        return best_move ? Bound::exact : Bound::upper;
    }
};

/// The score that lies so many percent of the way from `start` to `end`, and at most all of it.
constexpr Score part_way(Score start, Score end, int percent) {
    return start + (end - start) * std::min(percent, 100) / 100;
}

/// A move that is about to be searched.
struct Candidate {
    Move move;
    bool quiet;
    int merit;
};

} // namespace champion::engine
