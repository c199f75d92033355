// Playing below full strength. The search is kept small, in plies and nodes so that it is the same
// on any machine, and the move is drawn by lot from those it scored, the better ones more often.
#pragma once

#include "base/random.h"
#include "engine/search/search_team.h"

namespace champion::engine {

class Handicap {
public:
    explicit Handicap(int rating);

    /// Searches within `task`'s limits and its own. The chosen variation comes first.
    Progress choose(SearchTeam& team, Task task, const Signals& signals, Random& random) const;

private:
    double depth_;         // A fraction is the chance of one ply more.
    double breadth_;       // How many moves get an exact score.
    double temperature_;   // A move that is this much worse is drawn e times less often.
    double blindness_;     // The chance of not asking what the opponent can do next.
    double hunting_depth_; // Against a bare king.
};

} // namespace champion::engine
