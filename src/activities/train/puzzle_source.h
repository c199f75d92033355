// Chooses what the Puzzles page poses next.
#pragma once

#include "activities/train/train_context.h"

namespace champion::train {

class PuzzleSource {
public:
    /// A mistake, a puzzle to try again, a new one that must first be fetched, or why there is
    /// none.
    using Choice = std::variant<schedule::Mistake, puzzles::Puzzle, puzzles::PuzzleRequest, Card>;

    const PuzzleTheme& theme() const { return theme_; }

    void choose(const event::Focus& focus);

    /// One that is passed over comes again only after all the others.
    Choice next(const TrainContext& context);

private:
    const schedule::Mistake*
    first_not_yet_posed(const std::vector<const schedule::Mistake*>& queue);

    PuzzleTheme theme_;
    std::vector<schedule::Mistake> focus_;
    std::set<std::string> posed_;
};

} // namespace champion::train
