// Which kinds of error stand out in a player's games.
//
// A topic is judged by its share of all that the player's errors cost, so that somebody whose
// rating flatters them is not told that everything is weak. One fault shows in many topics: pieces
// that are dropped in time trouble are also hanging pieces, and errors in the ending. So the topic
// with the strongest evidence is taken first, and its errors are set aside before the next is
// looked for.
#pragma once

#include "teaching/insights/topic.h"

namespace champion::insights {

struct Weakness {
    Topic topic;
    std::vector<Error> errors;

    // Of what all errors cost, from 0 to 1.
    double share = 0;
    double usual_share = 0; ///< For the peers, in the same situations.

    /// Neither chance nor the roughness of the peers' figures explains it.
    bool is_marked = false;

    /// It falls a little short of that.
    bool is_likely = false;

    /// If it is large but may be chance: about how many more games would tell.
    std::optional<std::size_t> games_to_tell;

    double gain = 0; ///< The points that could be hoped for by training it, over all the games.

    /// The higher, the sooner it is told.
    std::tuple<bool, bool, double> rank() const { return {is_marked, is_likely, gain}; }
};

/// All that are worth training, by their rank.
std::vector<Weakness> find_weaknesses(const Scales& scales);

} // namespace champion::insights
