#include "coach/reasons/reasons.h"

#include "coach/grading.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/verdict.h"
#include "coach/wording.h"

namespace champion::coach {
namespace {

/// The exchange that wins most after the move.
Sequence richest_capture(const Case& studied) {
    const Position after = studied.after();
    Square richest = men_to_be_won(after).first();
    for (const Square square : men_to_be_won(after)) {
        richest = gain_on(after, square) > gain_on(after, richest) ? square : richest;
    }
    const Move capture = *cheapest_capture(after, richest);
    return with_last_exchange({after, {&capture, 1}});
}

Message loss_in_words(const Case& studied, const Position& origin, const Position& end) {
    const Color winner = ~studied.side();
    const Message spoils = spoils_in_words(origin, end, winner);
    const bool promotes = std::ranges::any_of(promotion_roles, [&](Role role) {
        return end.pieces(winner, role).count() > origin.pieces(winner, role).count();
    });
    if (promotes) { // Nobody loses the piece that a pawn turns into.
        return addressed(winner, studied.pupil, phrase("Coach", "You gain %2."), phrase("Coach", "%1 gains %2."))
            .with(spoils);
    }
    return addressed(studied.side(), studied.pupil, phrase("Coach", "You lose %2."), phrase("Coach", "%1 loses %2."))
        .with(spoils);
}

} // namespace

MaybeReason material_lost(const Case& studied) {
    Balance balance = balance_of(studied);
    Sequence reply = studied.reply_line();
    // With the game decided, the engine may prefer a long attack to a piece that is there for the taking.
    if (is_decided(studied.best.score) && gift_in(studied) >= 2 &&
        (balance.lost < 2 || !reply.victim(0))) {
        reply = richest_capture(studied);
        balance.origin = studied.before();
        balance.reply = {reply.size(), gift_in(studied)};
    } else if (balance.lost == 0) {
        return std::nullopt;
    }
    Remark story = story_of_gain(studied.game_after(studied.move), reply, balance.reply, studied.pupil, studied.oracle);
    const bool is_all_said = balance.reply.plies == 1 && balance.reply.gain == reply.gain(1) && reply.victim(0);
    if (!is_all_said) {
        story.text = story.text + loss_in_words(studied, balance.origin, reply.before(balance.reply.plies));
    }
    if (story.motifs.front() == Motif::hanging_piece && reply.to(0) != studied.move.landing() &&
        men_in_danger(studied.before()).contains(reply.to(0))) {
        story.lesson = lesson_on(Motif::ignored_threat);
    }
    return harm_by_reply(studied, reply, std::move(story));
}

MaybeReason material_missed(const Case& studied) {
    const Balance balance = balance_of(studied);
    const Sequence best = studied.best_line();
    const Message hint = phrase("Coach", "This misses a chance to win material.");
    if (balance.missed == 0 || best.gain(balance.best.plies) <= 0) {
        return std::nullopt;
    }
    Remark story = story_of_gain(studied.game, best, balance.best, studied.pupil, studied.oracle);
    if (best.starts_by_taking_back() && balance.best.plies <= 2) {
        story.text = phrase("Coach", "That would have won back what was just taken.");
    } else if (balance.best.plies > 1 || !best.victim(0)) {
        story.text = story.text + phrase("Coach", "It wins %1.")
                                      .with(spoils_in_words(best.start(), best.before(balance.best.plies), best.side()));
    }
    return omission(studied, std::move(story), hint);
}

} // namespace champion::coach
