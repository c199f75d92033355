// What comes of an appeal to the arbiter, besides what it has changed in the record.
#pragma once

#include "activities/common/card.h"
#include "activities/play/buttons.h"
#include "activities/play/record.h"

namespace champion::play {

struct Ruling {
    std::optional<Card> card;
    std::optional<Decision> decision;
    std::optional<Move> must_play;
    bool stops_clocks = false; ///< So that the card can be read in peace.
};

inline Ruling remark(Message text, Law law, Evidence evidence = {}) {
    return {arbiter_card({std::move(text), law, std::move(evidence)}, {CardButton::dismiss})};
}

inline Ruling penalty(const Explanation& explanation) {
    return {.card = arbiter_card(explanation, {PlayButton::start_clocks}, Card::Tone::warning),
            .stops_clocks = true};
}

inline Ruling drawn_by(Decision::Cause cause, Color party, std::optional<Move> written = {}) {
    return {.decision = Decision{cause, party, Result::draw, written}};
}

} // namespace champion::play
