#include "coach/development.h"
#include "coach/motifs/threats.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/reasons/reasons.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/wording.h"
#include "rules/legal_moves.h"

namespace champion::coach {

MaybeReason check_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    if (reply.size() < 3 || !reply.after(0).in_check() || reply.victim(1) ||
        is_endgame(reply.start()) || !reply_needs_the_move(studied)) {
        return std::nullopt;
    }
    const Message king =
        men_in_words(reply.start(), reply.start().king(studied.side()), studied.pupil);
    const bool could_castle =
        (reply.start().castling_rooks() & reply.start().pieces(studied.side())).any();
    Remark story = remark_showing(reply, 5, studied.pupil);
    if (reply.mover(1) == Role::king) {
        story.text = (could_castle ? phrase("Coach", "That makes %1 move, and give up castling.")
                                   : phrase("Coach", "That drives %1 from its place."))
                         .with(king);
        story.turn_on(could_castle ? Motif::king_in_centre : Motif::exposed_king);
    } else if (could_castle) {
        story.text =
            phrase("Coach",
                   "That catches %1 in the centre, and the piece that blocks the check is pinned.")
                .with(king);
        story.turn_on(Motif::king_in_centre);
    } else {
        return std::nullopt;
    }
    if (is_forcing(reply, 2)) {
        story.text = story.text + later_move(reply, 2, studied.pupil);
    }
    return harm_by_reply(studied, reply, std::move(story));
}

MaybeReason threat_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    if (reply.size() == 0 || reply.starts_by_taking_back()) {
        return std::nullopt;
    }
    auto story = story_of_threat(reply, studied.pupil, studied.oracle);
    if (!story || (story->motifs.front() == Motif::initiative && !reply_needs_the_move(studied))) {
        return std::nullopt;
    }
    // It must not be a threat that could be made just as well after the best move.
    const Position otherwise = studied.before().after(studied.best_move());
    const Move move = reply.move(0);
    if (is_legal(otherwise, move) &&
        exchange_gain(otherwise, move) >= exchange_gain(reply.start(), move)) {
        const auto there = story_of_threat({otherwise, {&move, 1}}, studied.pupil, studied.oracle);
        if (there && there->text == story->text) {
            return std::nullopt;
        }
    }
    const bool chases_the_mover = reply.reach(0).contains(studied.move.landing()) &&
                                  reply.size() > 1 && reply.from(1) == studied.move.landing() &&
                                  !reply.victim(1);
    if (chases_the_mover) {
        story->text = story->text + addressed(studied.side(), studied.pupil,
                                              phrase("Coach", "You lose time in moving it again."),
                                              phrase("Coach", "%1 loses time in moving it again."));
    }
    return harm_by_reply(studied, reply, std::move(*story));
}

MaybeReason threat_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    auto story = story_of_threat(best, studied.pupil, studied.oracle);
    if (!story) {
        return std::nullopt;
    }
    const auto by_the_move = story_of_threat(studied.played_line(), studied.pupil, {});
    if (by_the_move && by_the_move->text == story->text) {
        return std::nullopt;
    }
    // A threat that is simply parried matters for the time that it gains.
    if (story->motifs.front() == Motif::initiative && best.size() > 2 && !best.victim(1) &&
        !best.victim(2) && best.reach(0).contains(best.from(1)) && best.mover(1) != Role::pawn) {
        story->text = story->text + phrase("Coach", "It must give way, and that gains time.");
    }
    return omission(studied, std::move(*story),
                    phrase("Coach", "This misses a chance to make a strong threat."));
}

} // namespace champion::coach
