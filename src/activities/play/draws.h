// Offers and claims of a draw (Article 9).
#pragma once

#include "activities/play/ruling.h"
#include "chess/arbiter/claims.h"

namespace champion::play {

/// A side waits this many half-moves before it offers again, unless the other has offered since.
inline constexpr std::size_t plies_between_offers = 10;

bool may_offer_draw(const Record& record, Color side);
Ruling offer_draw(Record& record, Color side);

/// For the side to move. A wrong claim is penalised only in a tournament.
Ruling claim_draw(Record& record, const Line& game, std::optional<Move> written);

/// Ends the game on a claim that is correct.
Ruling uphold(const Claim& claim, Color claimant);

Card standing_offer_card(const Seating& seating, Color offerer);
Card open_claim_card(const Claim& claim, const Line& game);
Card write_down_card();

} // namespace champion::play
