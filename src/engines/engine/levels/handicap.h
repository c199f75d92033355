// Playing as a person of some rating would. Instinct proposes a few moves, a small search weighs
// them, and one is drawn by lot. The search is counted in nodes, and so is the same on any machine.
#pragma once

#include "core/base/random.h"
#include "engines/engine/search/thread_pool.h"
#include "engines/human/instinct.h"

namespace champion::engine {

class Handicap {
public:
    struct Manner {
        double rating;
        double nodes;     ///< No new iteration starts after this many.
        double breadth;   ///< How many moves are looked at.
        double tolerance; ///< The score that is given up for a move of one more appeal.
        double whim;      ///< At 1, moves are as varied as people's, and at 0 there is no chance.
        double blindness; ///< The chance of not asking what the opponent can do next.
        double hunting_depth; ///< Against a bare king.
    };

    explicit Handicap(int rating);

    /// Searches within `task`'s limits and its own. The chosen variation is the only one.
    SearchResult choose(ThreadPool& threads, SearchTask task, const Signals& signals,
                        Random& random) const;

private:
    std::vector<human::Inclination> shortlist(const SearchTask& task) const;

    int rating_;
    Manner manner_;
};

/// `chosen`, unless a proper search shows that it walks into mate or gives away more than a pawn.
/// Then it is the best move. That makes a weak player's choice fit to be given as advice.
SearchResult vetted(SearchResult chosen, ThreadPool& threads, SearchTask task,
                    const Signals& signals);

} // namespace champion::engine
