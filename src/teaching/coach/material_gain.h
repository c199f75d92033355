// What a line of play wins, once its exchanges are over.
#pragma once

#include "core/base/message.h"
#include "teaching/coach/sequence.h"

namespace champion::coach {

struct MaterialGain {
    std::size_t plies = 0; ///< It takes so much of the line to win them.
    int gain = 0;          ///< In pawns, and below zero for a loss.

    /// Within two moves of each side, which a player can be expected to see.
    bool comes_soon() const { return plies <= 4; }
};

enum class Proof : std::uint8_t {
    forced, ///< Every move up to the gain makes a threat.
    loose,  ///< It is enough that the gain comes.
};

/// For an engine's line, whose far end is not to be trusted: the gain that comes within a few moves
/// and lasts. `head_start` is added to it, for what was won or lost just before.
MaterialGain lasting_gain(const Sequence& line, int head_start = 0, Proof proof = Proof::forced);

/// What `side` has won between two positions: "a rook for a knight and a pawn".
Message gain_in_words(const Position& before, const Position& after, Color side);

/// Whether, within so many plies, the defender moves a man to where it is simply taken.
bool has_desperado(const Sequence& line, std::size_t plies);

/// Whether, within so many plies, a defender who is lost anyway lets a piece go that could have
/// traded itself for its attacker, or leaves one standing late in the line.
bool has_an_easy_way_out(const Sequence& line, std::size_t plies);

} // namespace champion::coach
