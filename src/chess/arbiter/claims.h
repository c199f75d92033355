// Draws that the player to move may claim: threefold repetition (Article 9.2) and fifty moves
// (9.3).
#pragma once

#include "chess/arbiter/explanation.h"
#include "chess/rules/line.h"

namespace champion {

struct Claim {
    enum class Ground : std::uint8_t { threefold, fifty_moves };

    Ground ground;
    std::optional<Move> written; ///< Written down and not played. Empty for the present position.

    bool operator==(const Claim&) const = default;
};

/// For each ground, the claim on the present position, or failing that each one by a written move.
/// Those on the present position come first. The game must not be over.
std::vector<Claim> open_claims(const Line& game);

/// The claim that is correct with that move written down, or with none.
std::optional<Claim> correct_claim(const Line& game, std::optional<Move> written);

/// "threefold", "fifty-moves:a1b1" and so on.
std::string key_of(const Claim& claim, Variant variant);

Explanation explain(const Claim& claim, const Line& game);

/// Why no claim is correct with that move written down, or with none.
Explanation why_no_claim(const Line& game, std::optional<Move> written);

/// After how many of the game's half-moves the present position has stood on the board.
std::vector<std::size_t> plies_of_occurrences(const Line& game);

/// "It stood on the board at the start and after 4... Ng8."
Message when_it_occurred(const Line& game);

/// "The last capture or pawn move was 41. Rxd4."
Message when_count_began(const Line& game);

} // namespace champion
