// What the path's panel shows, apart from the overview.
#pragma once

#include "activities/common/card.h"

#include <set>

namespace champion::learn {

struct Sheet {
    Message trail; ///< "Stage 2 · Keep your pieces"
    std::size_t steps_done = 0;
    std::size_t steps = 0; ///< Zero if there is nothing to count.
    std::set<std::size_t>
        steps_helped; ///< Those that were skipped, or needed a hint or another try.
    Message caption;
    Message heading;
    Message note;
    int stars = 0;               ///< Those that have just been won.
    std::optional<Card> verdict; ///< A hint, or what has come of the pupil's move.
    std::vector<Button> buttons; ///< The main one first.
    std::string lesson;          ///< Where the guide says more.

    bool operator==(const Sheet&) const = default;
};

} // namespace champion::learn
