// A day's practice. Each part has a fixed size, so whatever else is due just waits its turn, and
// the day after a month away is as long as any other. The plan is worked out afresh from what has
// been done.
#pragma once

#include "teaching/schedule/queues.h"

namespace champion::schedule {

struct Portion {
    int items = 0;
    Duration each; ///< An estimate.
};

inline constexpr Table<Part, Portion, all_parts.size()> portions{
    {{{5, 50s}, {8, 15s}, {5, 40s}, {1, 4min}, {1, 3min}}}};

struct Step {
    Part part;
    int goal = 0;
    Tally done;

    Message title;  ///< "4 mistakes from your games"
    Message detail; ///< Why it is there, or how it went.

    int left() const { return std::max(goal - done.tried, 0); }
};

/// It marks the id of a lesson as that of a unit of the path.
inline constexpr std::string_view unit_prefix = "path/";

struct Plan {
    std::vector<Step> steps;
    std::string lesson; ///< The id of that step's.

    /// Null if there is none.
    const Step* step(Part part) const;

    /// The first with anything left. Null once all are done.
    const Step* next() const;

    Duration time_left() const;
};

Plan plan_for(const Practice& practice, const Material& material, Day today);

} // namespace champion::schedule
