// The conduct that a tournament asks for: legal moves, the clock and the score sheet.
#pragma once

#include "activities/play/ruling.h"

namespace champion::play {

/// For the side to move, which has pressed its clock after an illegal move or none (Article 7.5).
Ruling penalise_illegal_move(Record& record, Color side, Explanation why);

/// Whether the side to move must first write down its own last move (Articles 8.1.3 and 8.4).
bool is_behind_with_score_sheet(const Record& record);

/// Takes `text` as the next entry on the user's score sheet. A correct one gets no card.
Ruling write_on_score_sheet(Record& record, const Line& game, std::string_view text);

Card write_first_card();
Card before_the_round_card(const Conditions& conditions);
Card press_the_clock_card();

/// For a player who touches the board again with the clock still to press.
Card move_is_made_card(const Line& game, bool meant_to_castle);

} // namespace champion::play
