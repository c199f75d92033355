#include "teaching/coach/appraisal.h"

#include "teaching/coach/diagnosis.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/peers.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/reasons/prevention.h"
#include "teaching/coach/story.h"
#include "teaching/coach/verdict.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

constexpr std::size_t plies_in_detail = 8;

/// Names the best move, after the harm has been told, with what else is to be said for it.
Message remedy_for(const Case& studied, const Remark& harm) {
    const Sequence best = studied.best_line();
    const std::string move = first_moves(best, 1, studied.pupil);
    if (const auto moves = moves_to_mate(studied.best.score); moves && *moves <= 5) {
        return *moves == 1 ? phrase("Coach", "Instead, %1 was checkmate.").with(move)
                           : phrase("Coach", "Instead, %1 would have forced mate.").with(move);
    }
    const Balance balance = balance_of(studied);
    const bool is_in_vain =
        standing(studied.best.score) < 10 || has_desperado(best, balance.best.plies);
    if (balance.missed >= 2 && !is_in_vain && balance.best.plies <= 3 &&
        best.gain(balance.best.plies) > 0) {
        return phrase("Coach", "Instead, %1 would have won %2.")
            .with(move, gain_in_words(best.start(), best.before(balance.best.plies), best.side()));
    }
    const Message prevention =
        harm.evidence.attacks.empty() || harm.line.size() < 2
            ? Message()
            : prevention_of(studied, harm.line[1], harm.evidence.noted | harm.line[1].to());
    return prevention.empty() ? better_was(best, studied.pupil) : prevention;
}

Message detail_of(const Case& studied) {
    const Sequence reply = studied.reply_line();
    const Message better =
        phrase("Coach", "The better line: %1.")
            .with(first_moves(studied.best_line(), plies_in_detail, studied.pupil));
    return reply.size() == 0 ? better
                             : phrase("Coach", "After the move: %1.")
                                       .with(first_moves(reply, plies_in_detail, studied.pupil)) +
                                   better;
}

/// What an error costs, where that is all there is to say for calling it one.
Message swing_in_words(const Case& studied) {
    const std::array worths{phrase("Coach", "a pawn"), phrase("Coach", "two pawns"),
                            phrase("Coach", "a piece"), phrase("Coach", "a rook or more")};
    const auto size = std::ranges::count_if(std::array{150, 250, 500},
                                            [&](int least) { return studied.gap() >= least; });
    return phrase("Coach", "I see no one simple reason, but the engine thinks that this is as bad "
                           "as losing %1.")
        .with(worths[static_cast<std::size_t>(size)]);
}

Reason without_reason(const Case& studied, Grade grade) {
    const Sequence best = studied.best_line();
    const Message swing = grade >= Grade::mistake ? swing_in_words(studied) : Message();
    Remark remark = remark_showing(best, 6, studied.pupil);
    remark.text = swing + better_was(best, studied.pupil);
    return {Reason::Kind::omission, remark,
            swing + phrase("Coach", "There is something stronger.")};
}

void criticise(const Case& studied, Appraisal& appraisal) {
    const MaybeReason found = diagnose(studied);
    const Reason reason = found ? *found : without_reason(studied, appraisal.grade);
    appraisal.remark = reason.remark;
    appraisal.does_harm = reason.kind == Reason::Kind::harm;
    if (appraisal.does_harm) {
        appraisal.reproach = reason.remark;
        appraisal.remark.text =
            reason.remark.text +
            (reason.remedy.empty() ? remedy_for(studied, reason.remark) : reason.remedy);
    } else {
        appraisal.reproach = {reason.hint};
    }
    const Move better = reason.kind == Reason::Kind::omission && !reason.remark.line.empty()
                            ? reason.remark.line.front()
                            : appraisal.best;
    appraisal.remark.evidence.ways = {{better.from(), better.landing()}};
    appraisal.remark.detail = detail_of(studied);
    if (appraisal.grade >= Grade::mistake) {
        const Message among_peers = error_among_peers(studied);
        appraisal.remark.text = appraisal.remark.text + among_peers;
        appraisal.reproach.text = appraisal.reproach.text + among_peers;
    }
}

} // namespace

Appraisal appraise(const Case& studied) {
    const Grade grade = grade_move(studied);
    Appraisal appraisal{studied.move, grade == Grade::best ? studied.move : studied.best_move(),
                        grade, grade == Grade::best ? 0 : studied.loss()};
    if (grade >= Grade::inaccuracy) {
        criticise(studied, appraisal);
    } else {
        Praise words = praise(studied);
        appraisal.remark = std::move(words.remark);
        appraisal.merit = words.merit;
        appraisal.is_hopeless = is_hopeless(studied);
        if (words.merit && words.merit <= Merit::tactic) {
            appraisal.remark.text = appraisal.remark.text + find_among_peers(studied);
        }
    }
    return appraisal;
}

} // namespace champion::coach
