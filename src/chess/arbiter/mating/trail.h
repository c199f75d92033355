// What a search for a mate has seen, how it got there, and what it may still spend.
#pragma once

#include "chess/rules/position.h"

#include <stop_token>
#include <vector>

namespace champion::mating {

/// Work is counted in moves made, so that a ruling is the same on every machine.
class Budget {
public:
    Budget(std::uint64_t nodes, std::stop_token stop) : left_(nodes), stop_(std::move(stop)) {}

    void spend(std::uint64_t nodes) { left_ -= std::min(left_, nodes); }
    bool is_spent() const { return left_ == 0 || stop_.stop_requested(); }

private:
    std::uint64_t left_;
    std::stop_token stop_;
};

class KeySet {
public:
    /// False if it was there already.
    bool insert(Key key);
    void prefetch(Key key) const { __builtin_prefetch(&slots_[key & (slots_.size() - 1)]); }

private:
    std::vector<Key> slots_ = std::vector<Key>(256); // Zero marks an empty one.
    std::size_t count_ = 0;
};

class Trail {
public:
    using Step = std::uint32_t;
    static constexpr Step start = 0;

    Step extend(Step from, Move move) {
        links_.push_back({from, move});
        return static_cast<Step>(links_.size() - 1);
    }
    std::vector<Move> moves_to(Step step) const;

private:
    struct Link {
        Step from;
        Move move;
    };
    std::vector<Link> links_{{start, Move{}}};
};

} // namespace champion::mating
