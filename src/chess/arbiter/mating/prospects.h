// Tells a search which positions are not worth entering, because a side can never mate from them.
#pragma once

#include "chess/arbiter/mating/trail.h"

#include <unordered_map>

namespace champion::mating {

/// Proved by the material or by the ranges of the men. The position must not be mate already.
bool is_hopeless(const Position& position, Color side);

class Prospects {
public:
    Prospects(Color side, Budget& budget) : side_(side), budget_(budget) {}

    /// Whether `after` is hopeless. It looks only where the move may have changed the answer, and
    /// stops looking at a structure in which it has never found anything.
    bool ends_hope(const Position& before, const Position& after);

private:
    Color side_;
    Budget& budget_;
    std::unordered_map<Key, int> misses_;
};

} // namespace champion::mating
