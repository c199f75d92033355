// Quick tests for the kinds of puzzle that an engine would take too long to come upon. Each gives
// the move that looks promising, and most of those fail when they are searched.
#pragma once

#include "mix.h"

namespace champion::mining {

struct Idea {
    Move move;
    bool is_proved = false; ///< It wins by force, though other moves may win too.
    bool is_defence = false;
};

/// Holds the sieves for what the mix lacks.
class Sieves {
public:
    explicit Sieves(const Mix& mix);

    /// For the side that answers `last`.
    std::optional<Idea> idea_after(const Position& before, Move last) const;

private:
    std::optional<Idea> forcing_idea(const Position& before, Move last,
                                     const Position& position) const;

    using Sieve = bool (*)(const Position& position, Move move, Move last);

    std::vector<Sieve> sieves_;
    const Mix& mix_;
    bool wants_hard_;
    bool wants_forcing_lines_;
    bool wants_defences_;
};

} // namespace champion::mining
