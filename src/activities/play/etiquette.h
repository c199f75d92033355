// When the computer claims, offers or accepts a draw, and when it resigns: as a sensible player of
// its level would. docs/arbiter.md gives the thresholds in words.
#pragma once

#include "activities/play/record.h"
#include "chess/arbiter/claims.h"

namespace champion::play {

class Etiquette {
public:
    /// How the computer thought it stood at its latest move, in centipawns.
    void note(int outlook) { outlooks_.push_back(outlook); }
    void forget() { outlooks_.clear(); }

    /// It is about to play `intended`.
    std::optional<Claim> claim(const Record& record, const Line& game, Move intended) const;
    bool resigns(const Record& record, const Position& position) const;

    bool accepts_draw(const Record& record, const Position& position, int outlook) const;

    /// It has just moved.
    bool offers_draw(const Record& record, const Position& position) const;

private:
    /// Whether it has had that many outlooks, and the latest so many all lie in the range.
    bool has_stayed(std::size_t moves, int lowest, int highest) const;

    std::vector<int> outlooks_;
};

} // namespace champion::play
