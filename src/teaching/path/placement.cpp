#include "teaching/path/placement.h"

namespace champion::path {

PlacementTest::PlacementTest(const Path& path, Random& random) : questions_(path.stages.size()) {
    for (const Unit& unit : path.units) {
        for (const Step& step : unit.steps) {
            if (unit.is_test) {
                questions_[unit.stage].push_back(&step);
            }
        }
    }
    for (std::vector<const Step*>& steps : questions_) {
        random.shuffle(steps);
    }
}

const Step* PlacementTest::question() const {
    const auto tries = static_cast<std::size_t>(std::ranges::count(misses_, stage_));
    const bool has_one =
        !is_over_ && stage_ < questions_.size() && tries < questions_[stage_].size();
    return has_one ? questions_[stage_][tries] : nullptr;
}

void PlacementTest::answer(bool is_right) {
    constexpr std::size_t most_misses = 3;
    ++asked_;
    if (is_right) {
        is_over_ = stage_ + 1 == questions_.size();
        stage_ += is_over_ ? 0 : 1;
        return;
    }
    misses_.push_back(stage_);
    is_over_ = std::ranges::count(misses_, stage_) == 2 || misses_.size() == most_misses;
    if (misses_.size() == most_misses) {
        stage_ = misses_[1]; // One miss may be a slip, but from the second on it was too hard.
    }
}

} // namespace champion::path
