#include "teaching/coach/grading.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/reasons/framing.h"
#include "teaching/coach/reasons/reasons.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/story.h"
#include "teaching/coach/verdict.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

/// The capture that wins most by the exchange on its square: the line's own, if that is one.
Move richest_capture(const Sequence& line) {
    const Position& position = line.start();
    Move richest = line.move(0);
    int most = line.victim(0) ? exchange_gain(position, richest) : 0;
    for (const Square square : men_to_be_won(position)) {
        if (gain_on(position, square) > most) {
            richest = *cheapest_capture(position, square);
            most = gain_on(position, square);
        }
    }
    return richest;
}

/// Whether the first move wins a pawn only because the judge's defender chooses to give it up.
bool is_given_freely(const Sequence& line, MaterialGain won) {
    const bool is_answer_forced =
        line.victim(0) || line.after(0).in_check() ||
        (line.size() > 1 && line.reach(0).contains(line.from(1)) && line.mover(1) != Role::pawn);
    return won.gain == 1 && !is_answer_forced && line.size() > 2 &&
           !cannot_be_met(line, 0, line.to(2));
}

/// With no tactic to name, a man that falls late, or only after moving into harm's way, is one
/// future of many.
bool is_far_fetched(const Remark& story, const Sequence& line, MaterialGain won) {
    if (story.motifs.empty() || has_an_easy_way_out(line, won.plies)) {
        return true;
    }
    return story.motifs.front() == Motif::lost_material &&
           (won.plies > (won.gain <= 1 ? 4U : 6U) || has_desperado(line, won.plies) ||
            is_given_freely(line, won));
}

/// Whether the best move allows the same capture.
bool is_taken_either_way(const Case& studied, Move capture) {
    const Sequence best = studied.best_line();
    return best.size() > 1 && best.victim(1) && best.move(1) == capture &&
           capture.to() != studied.move.to();
}

Reason harm_of_loss(const Case& studied, const Sequence& reply, MaterialGain won,
                    const Position& origin) {
    Remark story =
        story_of_gain(studied.game_after(studied.move), reply, won, studied.pupil, studied.oracle);
    // Nobody loses the piece that a pawn turns into.
    if (const Message outcome = outcome_of(story, reply, origin);
        !outcome.empty() && std::ranges::none_of(story.line, &Move::is_promotion)) {
        story.text =
            story.text + addressed(studied.side(), studied.pupil, phrase("Coach", "You lose %2."),
                                   phrase("Coach", "%1 loses %2."))
                             .with(outcome);
    }
    if (story.lesson == lesson_on(Motif::hanging_piece) && reply.to(0) != studied.move.landing() &&
        men_in_danger(studied.before()).contains(reply.to(0))) {
        story.lesson = lesson_on(Motif::ignored_threat);
    }
    return harm_by_reply(studied, reply, std::move(story));
}

Reason omission_of_gain(const Case& studied, MaterialGain won) {
    const Sequence best = studied.best_line();
    Remark story = story_of_gain(studied.game, best, won, studied.pupil, studied.oracle);
    const Message prize = outcome_of(story, best, best.start());
    if (best.starts_by_taking_back() && story.line.size() <= 2) {
        story.text = phrase("Coach", "That would have won back what was just taken.");
    } else if (!prize.empty() && std::ranges::none_of(story.line, &Move::is_promotion)) {
        story.text = story.text + phrase("Coach", "It wins %1.").with(prize);
    } else if (story.text.empty()) {
        story.text = phrase("Coach", "That wins material.");
    }
    return omission(studied, std::move(story),
                    prize.empty() ? phrase("Coach", "This misses a chance to win material.")
                                  : phrase("Coach", "This misses a chance to win %1.").with(prize));
}

} // namespace

MaybeReason gift_made(const Case& studied) {
    const int gift = avoidable_loss(studied);
    if (gift <= 0 || men_to_be_won(studied.after()).empty()) {
        return std::nullopt;
    }
    const Sequence reply = studied.reply_line();
    const Move capture = richest_capture(reply);
    const Sequence taken =
        reply.move(0) == capture ? reply : with_last_exchange({reply.start(), {&capture, 1}});
    const bool is_won_back = reply.move(0) == capture && reply.size() > 4 &&
                             !is_decided(studied.best.score) &&
                             reply.gain(4) <= material_won_by(studied.before(), studied.move) &&
                             balance_of(studied).lost == 0;
    if (is_won_back) {
        return std::nullopt;
    }
    if (!judge_sells_what_could_be_saved(studied) && is_taken_either_way(studied, capture)) {
        return harm_by_move(
            studied,
            phrase("Coach",
                   "There is no saving %1, but after this move it is lost for less in return.")
                .with(men_in_words(reply.start(), capture.victim_square(), studied.pupil)),
            Motif::lost_material);
    }
    const bool is_tied_up =
        (men_to_be_won(reply.start().in_check() ? reply.start() : reply.start().after_pass()) &
         reply.start().pieces(Role::queen))
            .any();
    if (reply.move(0) != capture &&
        (gift_in(studied) < 2 || is_tied_up || !is_decided(studied.best.score))) {
        // The judge would play something else. The capture is the cause if it does nearly as well.
        const analysis::Info* opinion =
            consult(studied.oracle, {studied.game_after(studied.move), {capture}});
        if (opinion == nullptr ||
            opinion->score.centipawns() < studied.reply.score.centipawns() - studied.gap() / 3) {
            return std::nullopt;
        }
    }
    return harm_of_loss(studied, taken, {std::min<std::size_t>(taken.size(), 1), gift},
                        studied.before());
}

MaybeReason material_lost(const Case& studied) {
    const Balance balance = balance_of(studied);
    if (balance.lost == 0 || is_taken_either_way(studied, studied.reply.variation.front())) {
        return std::nullopt;
    }
    Reason reason = harm_of_loss(studied, studied.reply_line(), balance.reply, balance.origin);
    return is_far_fetched(reason.remark, studied.reply_line(), balance.reply)
               ? std::nullopt
               : MaybeReason(std::move(reason));
}

MaybeReason material_missed(const Case& studied) {
    const Balance balance = balance_of(studied);
    const Sequence best = studied.best_line();
    if (balance.missed == 0 || best.gain(balance.best.plies) <= 0) {
        return std::nullopt;
    }
    Reason reason = omission_of_gain(studied, balance.best);
    return is_far_fetched(reason.remark, best, balance.best) ? std::nullopt
                                                             : MaybeReason(std::move(reason));
}

} // namespace champion::coach
