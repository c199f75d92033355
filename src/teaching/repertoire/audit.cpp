#include "teaching/repertoire/audit.h"

#include "teaching/coach/judge.h"

namespace champion::repertoire {

Audit::Audit(std::span<const Branch> moves, const coach::Pupil& pupil)
    : moves_(moves.begin(),
             moves.begin() + static_cast<std::ptrdiff_t>(std::min(moves.size(), most_moves))),
      pupil_(pupil) {}

Line Audit::after_the_move() const {
    Line line = moves_[done_].line;
    line.play(moves_[done_].move);
    return line;
}

std::optional<Line> Audit::question() const {
    if (done_ == moves_.size()) {
        return std::nullopt;
    }
    return best_ ? after_the_move() : moves_[done_].line;
}

void Audit::hear(const analysis::Info& opinion) {
    constexpr double most_that_a_sound_move_loses = 9; // The usual gambits lose less.
    const Branch& branch = moves_[done_];
    const auto reply = best_ ? opinion : coach::opinion_without_search(after_the_move());
    best_ = best_.value_or(opinion);
    if (best_->variation.front() != branch.move) {
        if (!reply) {
            return;
        }
        const coach::Appraisal appraisal =
            coach::appraise({branch.line, branch.move, *best_, *reply, pupil_});
        if (appraisal.loss > most_that_a_sound_move_loses) {
            unsound_.push_back({branch, appraisal});
        }
    }
    best_.reset();
    ++done_;
}

} // namespace champion::repertoire
