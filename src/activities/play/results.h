// How a finished game is announced, with its evidence.
#pragma once

#include "activities/common/card.h"
#include "activities/play/record.h"
#include "chess/arbiter/mating.h"

namespace champion::play {

/// Why the game, which is over at its live node, ended so.
Explanation explain_result(const Record& record, const Line& game);

/// `chance` is the winner's, after a forfeit. Until it is known the card says that it is sought.
Card result_card(const Record& record, const Line& game, const std::optional<MatingChance>& chance,
                 bool is_coached);

/// Whether a person has won the game.
bool is_victory(const Record& record);

Card resignation_card(const Seating& seating);

} // namespace champion::play
