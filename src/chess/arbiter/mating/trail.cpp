#include "chess/arbiter/mating/trail.h"

#include <utility>

namespace champion::mating {

bool KeySet::insert(Key key) {
    if (count_ * 2 > slots_.size()) {
        count_ = 0;
        for (const Key old : std::exchange(slots_, std::vector<Key>(slots_.size() * 4))) {
            if (old != 0) {
                insert(old);
            }
        }
    }
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = key & mask;
    for (; slots_[slot] != 0; slot = (slot + 1) & mask) {
        if (slots_[slot] == key) {
            return false;
        }
    }
    slots_[slot] = key;
    ++count_;
    return true;
}

std::vector<Move> Trail::moves_to(Step step) const {
    std::vector<Move> moves;
    for (; step != start; step = links_[step].from) {
        moves.push_back(links_[step].move);
    }
    std::ranges::reverse(moves);
    return moves;
}

} // namespace champion::mating
