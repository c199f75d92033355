// Looks for unsound moves among the player's own. It runs no engine: it says which position it
// wants searched, and is told the answer.
#pragma once

#include "teaching/coach/appraisal.h"
#include "teaching/repertoire/survey.h"

namespace champion::repertoire {

struct UnsoundMove {
    Branch branch;
    coach::Appraisal appraisal; ///< Its remark says why, and what is better.
};

class Audit {
public:
    /// Only so many of the first moves are looked at.
    static constexpr std::size_t most_moves = 60;

    Audit(std::span<const Branch> moves, const coach::Pupil& pupil);

    /// Empty once it is finished.
    std::optional<Line> question() const;

    /// The score is on the usual scale.
    void hear(const analysis::Info& opinion);

    std::size_t done() const { return done_; }
    std::size_t total() const { return moves_.size(); }
    const std::vector<UnsoundMove>& unsound() const { return unsound_; }

private:
    Line after_the_move() const;

    std::vector<Branch> moves_;
    coach::Pupil pupil_;
    std::size_t done_ = 0;
    std::optional<analysis::Info> best_; // Before the move that is being looked at.
    std::vector<UnsoundMove> unsound_;
};

} // namespace champion::repertoire
