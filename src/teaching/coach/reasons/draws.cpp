#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/reasons/framing.h"
#include "teaching/coach/reasons/reasons.h"
#include "teaching/coach/story.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

MaybeReason claim_allowed(const Case& studied, const Line& game) {
    const Color opponent = ~studied.side();
    const auto tell = [&](Message to_pupil, Message to_others, std::string_view lesson = {}) {
        return harm_by_move(
            studied, addressed(opponent, studied.pupil, std::move(to_pupil), std::move(to_others)),
            Motif::repetition, lesson);
    };
    if (game.occurrences() >= 3) {
        return tell(
            phrase("Coach", "This repeats the position a third time, so you can claim a draw."),
            phrase("Coach", "This repeats the position a third time, so %1 can claim a draw."));
    }
    if (game.position().halfmove_clock() >= 99) {
        return tell(
            phrase("Coach",
                   "Fifty moves pass with no capture or pawn move, so you can claim a draw."),
            phrase("Coach",
                   "Fifty moves pass with no capture or pawn move, so %1 can claim a draw."),
            "fifty-moves");
    }
    Line longer = game;
    longer.play(studied.reply.variation.front());
    if (longer.occurrences() >= 3) {
        return tell(
            phrase("Coach", "This lets you repeat the position a third time, and claim a draw."),
            phrase("Coach", "This lets %1 repeat the position a third time, and claim a draw."));
    }
    return std::nullopt;
}

/// By stalemate, or by checks without end.
MaybeReason draw_by_force(const Case& studied) {
    const Sequence reply = studied.reply_line();
    Remark story = remark_showing(reply, 7, studied.pupil);
    std::size_t checks = 0;
    while (2 * checks < reply.size() && reply.after(2 * checks).in_check()) {
        ++checks;
    }
    if (reply.size() <= 6 && count_legal_moves(reply.end()) == 0) {
        story.text = phrase("Coach", "That leads to stalemate, and a draw.");
        story.turn_on(Motif::stalemate);
    } else if (checks >= 2 && 2 * checks >= reply.size() && reply.end().halfmove_clock() >= 2) {
        story.text = phrase("Coach", "The checks never end, and that is a draw.");
        story.turn_on(Motif::perpetual_check);
    } else {
        return std::nullopt;
    }
    return harm_by_reply(studied, reply, std::move(story));
}

} // namespace

MaybeReason draw_allowed(const Case& studied) {
    constexpr int level = 10; // Engines add a little noise to the score of a draw.
    if (std::abs(studied.reply.score.centipawns()) > level ||
        studied.best.score.centipawns() <= level) {
        return std::nullopt;
    }
    const Line game = studied.game_after(studied.move);
    if (const auto ending = ending_of(game)) {
        const Explanation why = explain(*ending, game);
        const bool is_stalemate = ending->reason == Ending::Reason::stalemate;
        Reason reason =
            harm_by_move(studied, why.text, is_stalemate ? Motif::stalemate : Motif::ending_slipped,
                         champion::lesson_on[why.law]);
        reason.remark.evidence = why.evidence;
        return reason;
    }
    const MaybeReason claim = claim_allowed(studied, game);
    return claim ? claim : draw_by_force(studied);
}

} // namespace champion::coach
