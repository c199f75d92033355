// What the prose says of a line of moves, in a form that an engine can test.
//
//     {1. Bxf6 gxf6 2. Rxe4 | white wins}     It is so from the first move on, against any defence.
//     {1. f3 e5 2. g4 | ends black mates}     It is so only at the end, since the line has errors.
#pragma once

#include "chess/analysis/score.h"
#include "chess/rules/piece.h"

#include <optional>
#include <string>

namespace champion::lessons {

struct Claim {
    enum class Verdict : std::uint8_t { mates, wins, better, level, playable, legal };

    Verdict verdict = Verdict::legal;
    Color side = Color::white; ///< For the first three verdicts.
    bool is_only_of_the_end = false;

    /// `score` is that of the side to move.
    bool is_borne_out_by(analysis::Score score, Color side_to_move) const;

    bool operator==(const Claim&) const = default;
};

/// Empty if the words are no claim.
std::optional<Claim> read_claim(std::string_view text);

} // namespace champion::lessons
