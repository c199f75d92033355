#include "coach/maxims.h"
#include "coach/opening_plans.h"
#include "coach/plain_words.h"
#include "coach/reasons/contrast.h"
#include "coach/reasons/framing.h"
#include "coach/reasons/prevention.h"
#include "coach/reasons/reasons.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/wording.h"
#include "rules/names.h"

namespace champion::coach {
namespace {

constexpr std::size_t plies_shown = 7;

bool is_tactic(Motif motif) {
    return motif >= Motif::double_check && motif <= Motif::interference;
}

Weight weight_of(const std::vector<Step>& steps) {
    return steps.empty() ? Weight::none : std::ranges::max(steps, {}, &Step::weight).weight;
}

/// It is better to give no reason than one that is too small to be the cause.
bool accounts_for_the_loss(Weight weight, const Case& studied) {
    constexpr double most_lost_by_a_detail = 20;
    return weight >= Weight::strong ||
           (weight == Weight::useful && studied.loss() < most_lost_by_a_detail);
}

/// The step that the others lead to or follow from. A tactic is the point, not the gain after it.
const Step& chief_of(const std::vector<Step>& steps) {
    return *std::ranges::max_element(steps, {}, [](const Step& step) {
        const bool is_the_point = step.weight >= Weight::strong && is_tactic(step.motif);
        const int rank = is_the_point ? 8
                                      : 2 * static_cast<int>(step.weight) -
                                            (step.motif == Motif::initiative ? 2 : 1);
        return 8 * rank - static_cast<int>(step.ply);
    });
}

/// If the opponent has another way to the same advantage, a small step is not what causes it.
bool is_the_punishment(const Case& studied, const std::vector<Step>& theirs) {
    if (weight_of(theirs) < Weight::useful || weight_of(theirs) == Weight::decisive) {
        return weight_of(theirs) == Weight::decisive;
    }
    const Step& chief = chief_of(theirs);
    const uci::Info* other = second_reply(studied, Effort::close);
    const int lead = other != nullptr ? studied.reply.score.centipawns() - other->score.centipawns()
                                      : studied.gap();
    const bool is_pointed =
        chief.weight >= Weight::strong &&
        (chief.motif != Motif::initiative || chief.targets.contains(studied.move.landing()));
    return 3 * lead >= studied.gap() || (is_pointed && reply_needs_the_move(studied));
}

/// Why the man that has moved stands badly, if the opponent's steps are aimed at it.
Message exposure_of(const Case& studied, const std::vector<Step>& theirs) {
    const Square square = studied.move.landing();
    const Role role = studied.after().at(square).role();
    for (const Step& step : theirs) {
        if (!step.targets.contains(square) || step.weight < Weight::strong || step.ply > 2 ||
            step.motif == Motif::bad_trade || (step.ply == 0 && studied.reply_line().victim(0))) {
            continue;
        }
        if ((step.motif == Motif::fork || step.motif == Motif::pin) &&
            (step.ply == 0 || studied.reply_line().victim(0))) {
            return step.motif == Motif::fork ? phrase("Coach", "This walks into a fork.")
                                             : phrase("Coach", "This walks into a pin.");
        }
        if (role != Role::pawn ||
            (step.motif == Motif::lost_material && step.weight == Weight::decisive)) {
            return studied.move.is_castling() ? phrase("Coach", "This castles into an attack.")
                                              : phrase("Coach", "On %2 %1 is open to attack.")
                                                    .with(the_man(role), square.name());
        }
    }
    return {};
}

/// What it is about the move that lets the opponent's steps work.
Message opening_for(const Case& studied, const std::vector<Step>& theirs) {
    if (weight_of(theirs) < Weight::strong) {
        return {};
    }
    Message cause = exposure_of(studied, theirs);
    if (cause.empty() && theirs.front().weight >= Weight::strong && reply_needs_the_move(studied)) {
        cause =
            cause_of(studied, studied.reply_line(),
                     weight_of(theirs) == Weight::decisive || is_tactic(chief_of(theirs).motif));
    }
    const Bitboard left = attacks_from(studied.before(), studied.move.from()) &
                          ~attacks_from(studied.after(), studied.move.landing()) &
                          ~Bitboard(studied.move.landing());
    for (const Step& step : theirs) {
        const Square spot = studied.reply_line().to(step.ply);
        if (cause.empty() && step.weight == Weight::decisive && step.targets.contains(spot) &&
            left.contains(spot)) {
            cause = phrase("Coach", "This takes %1 away from guarding %2.")
                        .with(the_man(studied.before().at(studied.move.from()).role()),
                              men_in_words(studied.after(), spot, studied.pupil));
        }
    }
    return cause;
}

/// It stands alone if no harm has been told before it.
Message better_plan(const Case& studied, std::vector<Step> steps, bool stands_alone) {
    const std::string move = first_moves(studied.best_line(), 1, studied.pupil);
    const Sequence best = studied.best_line();
    if (takes_the_same(studied) && steps.front().weight < Weight::decisive) {
        if (steps.front().weight == Weight::none) {
            steps.erase(steps.begin());
        }
        return phrase("Coach", "It was better to take with %1, by %2, so as to %3.")
            .with(men_in_words(best.start(), best.from(0), studied.pupil), move, in_order(steps));
    }
    if (steps.front().weight > Weight::none) {
        return (stands_alone ? phrase("Coach", "This misses %1, which would %2.")
                             : phrase("Coach", "Better was %1, to %2."))
            .with(move, in_order(steps));
    }
    steps.erase(steps.begin());
    return (best.victim(0) ? phrase("Coach", "Better was %1 first, and then to %2.")
                           : phrase("Coach", "Better was %1, getting ready to %2."))
        .with(move, in_order(steps));
}

/// The sentence on the best move: how it meets the opponent's steps, or else its own.
Message remedy_of(const Case& studied, const std::vector<Step>& theirs,
                  const std::vector<Step>& ours) {
    const bool defends = !theirs.empty() && theirs.front().weight >= Weight::useful &&
                         weight_of(ours) < std::max(weight_of(theirs), Weight::strong);
    Bitboard targets = defends ? chief_of(theirs).targets : Bitboard();
    if (const Bitboard pieces = targets & ~studied.after().pieces(Role::pawn); pieces.any()) {
        targets = pieces;
    }
    const Message prevention =
        defends ? prevention_of(studied, studied.reply.variation.front(), targets) : Message();
    if (!prevention.empty()) {
        return prevention;
    }
    if (ours.empty() && takes_the_same(studied)) {
        return better_capture(studied);
    }
    return ours.empty() ? better_was(studied.best_line(), studied.pupil)
                        : better_plan(studied, ours, false);
}

/// The guide's plan, where the best move is a known move of the opening that was being played.
Message plan_of_the_opening(const Case& studied) {
    const openings::Opening* opening =
        openings::opening_at(studied.before().after(studied.best_move()));
    const Message plan = opening != nullptr ? plan_in(*opening, studied.side()) : Message();
    return plan.empty() ? plan : phrase("Coach", "That is the %1.").with(opening->family) + plan;
}

void turn_on_step(Remark& remark, const Step& step, bool is_theirs) {
    const bool is_plain =
        step.motif == Motif::initiative || (step.motif == Motif::lost_material && step.ply > 0);
    remark.turn_on(step.motif, !is_plain ? step.lesson
                               : is_theirs && step.weight == Weight::decisive
                                   ? "blunder-check"
                                   : lesson_on(Motif::initiative));
}

} // namespace

MaybeReason ground_lost(const Case& studied) {
    const Pupil& pupil = studied.pupil;
    std::vector<Step> theirs = steps_allowed(studied);
    std::vector<Step> ours = steps_missed(studied);
    if (!is_the_punishment(studied, theirs)) {
        theirs.clear();
    }
    const Weight most = std::max(weight_of(theirs), weight_of(ours));
    // Small things are left out beside great ones, and so is a reply that was coming in any case.
    const bool is_outweighed =
        weight_of(ours) == Weight::decisive
            ? weight_of(theirs) < Weight::decisive
            : weight_of(ours) == Weight::strong && weight_of(theirs) < Weight::strong;
    if (is_outweighed && !theirs.empty() &&
        !(theirs.front().weight >= Weight::useful && ours.front().weight < Weight::decisive &&
          reply_needs_the_move(studied))) {
        theirs.clear();
    }
    const std::optional<Breach> breach = maxim_broken(studied, most == Weight::decisive);
    std::optional<Outcome> outcome =
        most < Weight::strong && !breach ? difference_in_the_end(studied) : std::nullopt;
    if (outcome && (std::ranges::count(theirs, outcome->motif, &Step::motif) +
                        std::ranges::count(ours, outcome->motif, &Step::motif) >
                    0)) {
        outcome.reset(); // It has been said.
    }
    if (!accounts_for_the_loss(most, studied) && !breach && !outcome) {
        return std::nullopt;
    }

    if (breach && breach->motif == Motif::bad_trade && theirs.size() == 1 &&
        theirs.front().motif == Motif::bad_trade) {
        theirs.clear();
    }
    const Message cause = breach ? breach->text : opening_for(studied, theirs);
    Message harm = cause;
    if (!theirs.empty()) {
        harm = harm + addressed(~studied.side(), pupil, phrase("Coach", "Now you can %2."),
                                phrase("Coach", "Now %1 can %2."))
                          .with(in_order(theirs));
    }
    Message remedy = harm.empty() && !ours.empty() ? better_plan(studied, ours, true)
                                                   : remedy_of(studied, theirs, ours);
    if (outcome) {
        Message& told = outcome->follows_the_move ? harm : remedy;
        told = told + outcome->text;
    }
    if (most < Weight::decisive) {
        remedy = remedy + plan_of_the_opening(studied);
    }

    Reason reason = harm.empty()
                        ? Reason{Reason::Kind::omission,
                                 remark_showing(studied.best_line(), plies_shown, pupil),
                                 phrase("Coach", "This misses a stronger plan.")}
                        : Reason{Reason::Kind::harm,
                                 remark_showing(studied.played_line(), plies_shown + 1, pupil),
                                 {},
                                 remedy};
    Remark& remark = reason.remark;
    remark.text = harm.empty() ? remedy : harm;
    if (!theirs.empty()) {
        const Move reply = studied.reply.variation.front();
        remark.evidence.attacks = {{reply.from(), reply.landing()}};
    }
    if (breach) {
        remark.evidence.noted = breach->noted;
        remark.turn_on(breach->motif, breach->lesson);
    } else if (outcome) {
        remark.turn_on(outcome->motif, outcome->lesson);
    } else if (weight_of(theirs) >= weight_of(ours)) {
        turn_on_step(remark, chief_of(theirs), true);
    } else {
        turn_on_step(remark, chief_of(ours), false);
    }
    return reason;
}

} // namespace champion::coach
