// Iterative deepening with aspiration windows: one thread's search, a ply deeper each time.
#pragma once

#include "engines/engine/search/searcher.h"

namespace champion::engine {

class Deepening {
public:
    /// `moves` must not be empty.
    Deepening(Searcher& searcher, const std::vector<Move>& moves, std::size_t variations);

    /// Searches one ply deeper. Returns false if it was stopped on the way.
    bool deepen();

    /// The last depth that was searched in full.
    Depth depth() const { return depth_; }

    /// The best first.
    std::vector<Variation> variations() const;
    const Variation& best() const { return moves_.front().variation; }
    const Confidence& confidence() const { return confidence_; }

private:
    void find_variation(std::size_t rank, Depth depth);
    std::vector<Variation> leading_variations() const;

    Searcher& searcher_;
    std::vector<RootMove> moves_;
    std::size_t variations_;
    Depth depth_ = 0;
    std::vector<Variation> finished_; // As they stood at that depth.
    Score usual_score_ = 0;
    Confidence confidence_;
};

} // namespace champion::engine
