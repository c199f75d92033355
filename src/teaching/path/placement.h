// Finds the stage at which a player should begin, with a few questions from the stages' tests. It
// goes up a stage with each right answer, and stops at the second miss in one stage or the third in
// all.
#pragma once

#include "core/base/random.h"
#include "teaching/path/path.h"

namespace champion::path {

class PlacementTest {
public:
    PlacementTest(const Path& path, Random& random);

    /// Null once it is over.
    const Step* question() const;
    void answer(bool is_right);

    std::size_t questions_asked() const { return asked_; }

    /// The stage of the question, and in the end the result.
    std::size_t stage() const { return stage_; }

private:
    std::vector<std::vector<const Step*>> questions_; // By stage.
    std::size_t stage_ = 0;
    std::size_t asked_ = 0;
    std::vector<std::size_t> misses_; // The stage of each.
    bool is_over_ = false;
};

} // namespace champion::path
