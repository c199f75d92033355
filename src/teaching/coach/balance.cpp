#include "teaching/coach/balance.h"

#include "chess/rules/material.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

Balance balance_of(const Case& studied) {
    const Sequence played = studied.played_line();
    const Sequence best = studied.best_line();
    const Sequence reply = studied.reply_line();
    const Color opponent = ~studied.side();

    // What both moves take, or what this one only takes back, is no part of the story.
    const bool is_taken_back = reply.size() > 0 && reply.to(0) == played.to(0);
    const bool takes_the_same = played.victim(0) && best.victim(0) && played.to(0) == best.to(0);
    Balance balance{.origin = studied.before()};
    if ((takes_the_same || played.starts_by_taking_back()) && !is_taken_back) {
        balance.origin = studied.after();
    } else if (played.starts_by_taking_back() && !studied.game.moves().empty()) {
        balance.origin = studied.game.position_after(studied.game.moves().size() - 1);
    }
    const auto since_origin = [&](const Position& position) {
        return lead_of(position.placement(), opponent) -
               lead_of(balance.origin.placement(), opponent);
    };
    balance.reply =
        reply.size() > 0 ? lasting_gain(reply, since_origin(reply.start())) : MaterialGain();
    balance.best = lasting_gain(best, -since_origin(best.start()));
    const int lost_anyway = lasting_gain(best, -since_origin(best.start()), Proof::loose).gain;
    const int played_gain = -balance.reply.gain;
    balance.lost = std::max(std::min({balance.best.gain, lost_anyway, 0}) - played_gain, 0);
    balance.missed = std::max(balance.best.gain - std::max(played_gain, 0), 0);
    return balance;
}

int left_to_be_taken(const Position& position, Move move) {
    const Position after = position.after(move);
    int most = 0;
    for (const Square square : men_to_be_won(after)) {
        most = std::max(most, gain_on(after, square));
    }
    return most - material_won_by(position, move);
}

} // namespace champion::coach
