// Keeps a collection varied. Left alone, a miner finds little but short mates and forks.
#pragma once

#include "teaching/puzzles/puzzle.h"

#include <functional>

namespace champion::mining {

class Mix {
public:
    /// For a collection that is to have that many. If `kinds` are named, no others are lacking.
    Mix(std::size_t size, const std::vector<std::string>& kinds);

    void add(const puzzles::Puzzle& puzzle);

    /// Whether it is of a kind that is short, or there is room for any.
    bool wants(const puzzles::Puzzle& puzzle) const;

    /// The kind is a motif's key, or "easy", "hard", "long", "ending" or "pawnEnding".
    bool lacks(std::string_view kind) const;

    bool lacks_any_of(const coach::Motifs& motifs) const;

    /// Whether there is room for puzzles of no particular kind.
    bool has_room() const { return count_ + shortfall() < size_; }

    /// Whether all that is lacking is puzzles with particular motifs.
    bool lacks_only_motifs() const;
    bool is_complete() const { return count_ >= size_ && shortfall() == 0; }

    /// "6012 puzzles. Short of: castling 12, hard 40"
    std::string report() const;

private:
    struct Quota {
        std::string_view name;
        std::function<bool(const puzzles::Puzzle&)> covers;
        std::size_t missing = 0;
    };

    std::size_t shortfall() const;

    std::vector<Quota> quotas_;
    std::size_t size_;
    std::size_t count_ = 0;
    std::size_t mates_ = 0;
};

/// Neither side has more than two pieces besides its king and pawns.
bool is_ending(const Position& position);
bool is_pawn_ending(const Position& position);

} // namespace champion::mining
