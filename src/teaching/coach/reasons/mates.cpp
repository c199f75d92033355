#include "teaching/coach/development.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/reasons/framing.h"
#include "teaching/coach/reasons/reasons.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/story.h"

namespace champion::coach {
namespace {

/// In a game that is decided anyway, a longer one is nothing that a player could be expected to
/// see.
constexpr int longest_mate_told = 5;

} // namespace

MaybeReason mate_allowed(const Case& studied) {
    const auto moves = moves_to_mate(studied.reply.score);
    const int due = moves_until_mated(studied.best.score).value_or(1000);
    if (!moves || due <= *moves + 1 ||
        (*moves > longest_mate_told && is_endgame(studied.before())) ||
        (*moves > longest_mate_told && is_decided(studied.best.score) &&
         studied.best.score.centipawns() < 0)) {
        return std::nullopt;
    }
    const Sequence reply = studied.reply_line();
    Reason reason = harm_by_reply(studied, reply, story_of_mate(reply, *moves, studied.pupil));
    if (standing(studied.best.score) < 3 && *moves > 1) {
        reason.remark.text =
            phrase("Coach", "The game was lost in any case, but this hastens the end.") +
            reason.remark.text;
    }
    return reason;
}

MaybeReason mate_missed(const Case& studied) {
    const auto moves = moves_to_mate(studied.best.score);
    if (!moves || moves_to_mate(studied.score()).value_or(1000) < 2 * *moves ||
        (*moves > longest_mate_told && (studied.loss() < 5 || is_endgame(studied.before())))) {
        return std::nullopt;
    }
    const bool still_wins = standing(studied.score()) > 85;
    Reason reason =
        omission(studied, story_of_mate(studied.best_line(), *moves, studied.pupil),
                 still_wins ? phrase("Coach", "This still wins, but there was a forced mate.")
                            : phrase("Coach", "This misses a mate."));
    if (still_wins) {
        reason.remark.text =
            phrase("Coach", "This still wins, but more slowly.") + reason.remark.text;
    }
    return reason;
}

MaybeReason attack_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    auto story = standing(studied.score()) < 55 && reply.size() > 0
                     ? story_of_attack(studied.game_after(studied.move), reply, studied.pupil,
                                       studied.oracle)
                     : std::nullopt;
    if (!story || !reply_needs_the_move(studied)) {
        return std::nullopt;
    }
    return harm_by_reply(studied, reply, std::move(*story));
}

MaybeReason attack_missed(const Case& studied) {
    auto story =
        standing(studied.best.score) > 55
            ? story_of_attack(studied.game, studied.best_line(), studied.pupil, studied.oracle)
            : std::nullopt;
    if (!story) {
        return std::nullopt;
    }
    return omission(studied, std::move(*story),
                    phrase("Coach", "This misses an attack on the king."));
}

} // namespace champion::coach
