#include "chess/rules/names.h"
#include "teaching/coach/development.h"
#include "teaching/coach/maxims.h"
#include "teaching/coach/opening_plans.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/reasons/contrast.h"
#include "teaching/coach/reasons/framing.h"
#include "teaching/coach/reasons/prevention.h"
#include "teaching/coach/reasons/reasons.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/story.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

constexpr std::size_t plies_shown = 8;

bool is_tactic(Motif motif) {
    return motif >= Motif::double_check && motif <= Motif::interference;
}

Weight weight_of(const std::vector<PlanStep>& steps) {
    return steps.empty() ? Weight::none : std::ranges::max(steps, {}, &PlanStep::weight).weight;
}

/// It is better to give no reason than one that is too small to be the cause.
bool accounts_for_the_loss(Weight weight, const Case& studied) {
    constexpr double most_lost_by_a_detail = 20;
    return weight >= Weight::strong ||
           (weight == Weight::useful && studied.loss() < most_lost_by_a_detail);
}

/// The step that the others lead to or follow from. A tactic is the point, not the gain after it.
const PlanStep& chief_of(const std::vector<PlanStep>& steps) {
    return *std::ranges::max_element(steps, {}, [](const PlanStep& step) {
        const bool is_the_point = step.motif == Motif::sacrifice ||
                                  (step.weight >= Weight::strong && is_tactic(step.motif));
        const int rank = is_the_point ? 8
                                      : 2 * static_cast<int>(step.weight) -
                                            (step.motif == Motif::initiative ? 2 : 1);
        return 8 * rank - static_cast<int>(step.ply);
    });
}

/// If the opponent has another way to the same advantage, a small step is not what causes it.
bool is_the_punishment(const Case& studied, const std::vector<PlanStep>& theirs) {
    if (weight_of(theirs) < Weight::useful || weight_of(theirs) == Weight::decisive) {
        return weight_of(theirs) == Weight::decisive;
    }
    const PlanStep& chief = chief_of(theirs);
    const analysis::Info* other = second_reply(studied, Effort::close);
    const int lead = other != nullptr ? studied.reply.score.centipawns() - other->score.centipawns()
                                      : studied.gap();
    const bool is_pointed =
        chief.weight >= Weight::strong &&
        (chief.motif != Motif::initiative || chief.targets.contains(studied.move.landing()));
    const bool hits_the_mover = theirs.front().weight >= Weight::strong &&
                                theirs.front().targets.contains(studied.move.landing());
    return hits_the_mover || 3 * lead >= studied.gap() ||
           (is_pointed && reply_needs_the_move(studied));
}

/// A missed step is the whole reason only if the move has nothing like it, and few others have.
bool is_a_real_chance(const Case& studied, const std::vector<PlanStep>& ours) {
    if (ours.empty() || weight_of(ours) == Weight::decisive) {
        return !ours.empty();
    }
    const PlanStep& chief = chief_of(ours);
    const bool develops_too =
        chief.motif == Motif::moved_twice &&
        sleeping_minors(studied.before(), studied.side()).contains(studied.move.from());
    if (develops_too ||
        (chief.ply > 0 &&
         steps_of(studied.played_line(), {studied.pupil, 1}).front().motif == chief.motif)) {
        return false;
    }
    const analysis::Info* other =
        chief.weight < Weight::strong ? second_best(studied, Effort::close) : nullptr;
    return other == nullptr ||
           4 * (studied.best.score.centipawns() - other->score.centipawns()) >= studied.gap();
}

/// Why the man that has moved stands badly, if the opponent's steps are aimed at it.
Message exposure_of(const Case& studied, const std::vector<PlanStep>& theirs) {
    const Square square = studied.move.landing();
    const Role role = studied.after().at(square).role();
    for (const PlanStep& step : theirs) {
        if (!step.targets.contains(square) || step.weight < Weight::strong || step.ply > 2 ||
            step.motif == Motif::bad_trade || (step.ply == 0 && studied.reply_line().victim(0))) {
            continue;
        }
        if ((step.motif == Motif::fork || step.motif == Motif::pin) &&
            (step.ply == 0 || studied.reply_line().victim(0))) {
            return step.motif == Motif::fork ? phrase("Coach", "This walks into a fork.")
                                             : phrase("Coach", "This walks into a pin.");
        }
        if (role != Role::pawn) {
            return studied.move.is_castling() ? phrase("Coach", "This castles into an attack.")
                                              : phrase("Coach", "On %2 %1 is open to attack.")
                                                    .with(the_man(role), square.name());
        }
    }
    return {};
}

/// What it is about the move that lets the opponent's steps work.
Message opening_for(const Case& studied, const std::vector<PlanStep>& theirs) {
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
    for (const PlanStep& step : theirs) {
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
Message better_plan(const Case& studied, std::vector<PlanStep> steps, bool stands_alone) {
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
Message remedy_of(const Case& studied, const std::vector<PlanStep>& theirs,
                  const std::vector<PlanStep>& ours) {
    const bool defends = !theirs.empty() && theirs.front().weight >= Weight::useful &&
                         weight_of(ours) < std::max(weight_of(theirs), Weight::strong);
    Bitboard targets = defends ? chief_of(theirs).targets : Bitboard();
    if (const Bitboard pieces = targets & ~studied.after().pieces(Role::pawn); pieces.any()) {
        targets = pieces;
    }
    Message prevention =
        defends ? prevention_of(studied, studied.reply.variation.front(), targets) : Message();
    if (!prevention.empty()) {
        return prevention;
    }
    if (weight_of(ours) < Weight::useful && takes_the_same(studied)) {
        return better_capture(studied);
    }
    return weight_of(ours) < Weight::useful ? better_was(studied.best_line(), studied.pupil)
                                            : better_plan(studied, ours, false);
}

/// The guide's plan, where the best move is a known move of the opening that was being played.
Message plan_of_the_opening(const Case& studied) {
    const openings::Opening* opening =
        openings::opening_at(studied.before().after(studied.best_move()));
    const Message plan = opening != nullptr ? plan_in(*opening, studied.side()) : Message();
    return plan.empty() ? plan : phrase("Coach", "That is the %1.").with(opening->family) + plan;
}

void turn_on_step(Remark& remark, const PlanStep& step, bool is_theirs) {
    const bool is_plain =
        step.motif == Motif::initiative || (step.motif == Motif::lost_material && step.ply > 0);
    const std::string_view on_forcing_moves =
        is_theirs ? "blunder-check" : lesson_on(Motif::initiative);
    remark.turn_on(step.motif, is_plain ? on_forcing_moves : step.lesson);
}

/// All that there is to say of a move that loses nothing by force.
struct Account {
    std::vector<PlanStep> theirs;
    std::vector<PlanStep> ours;
    Weight most = Weight::none;
    std::optional<Breach> breach;
    std::optional<Outcome> outcome;

    bool has_step_on(Motif motif) const {
        return std::ranges::count(theirs, motif, &PlanStep::motif) +
                   std::ranges::count(ours, motif, &PlanStep::motif) >
               0;
    }
};

/// The opponent's small steps are left out beside a great one that was missed.
bool are_theirs_outweighed(const Case& studied, const Account& account) {
    const Weight ours = weight_of(account.ours);
    if (account.theirs.empty() || ours < Weight::strong || weight_of(account.theirs) >= ours) {
        return false;
    }
    return account.theirs.front().weight < Weight::useful ||
           account.ours.front().weight == Weight::decisive || !reply_needs_the_move(studied);
}

Account account_of(const Case& studied) {
    Account account{steps_allowed(studied), steps_missed(studied)};
    if (!is_the_punishment(studied, account.theirs) || are_theirs_outweighed(studied, account)) {
        account.theirs.clear();
    }
    account.most = std::max(weight_of(account.theirs), weight_of(account.ours));
    const bool misses_a_capture =
        !takes_the_same(studied) && exchange_gain(studied.before(), studied.best_move()) > 0;
    account.breach = maxim_broken(studied, account.most == Weight::decisive || misses_a_capture);
    if (account.most < Weight::strong && !account.breach) {
        account.outcome = difference_in_the_end(studied);
    }
    if (account.theirs.empty() && !account.breach && !is_a_real_chance(studied, account.ours)) {
        account.ours.clear();
        account.most = Weight::none;
    }
    // Nothing is said twice.
    if (account.outcome && account.has_step_on(account.outcome->motif)) {
        account.outcome.reset();
    }
    if (account.breach && account.breach->motif == Motif::bad_trade && account.theirs.size() == 1 &&
        account.theirs.front().motif == Motif::bad_trade) {
        account.theirs.clear();
    }
    return account;
}

Message harm_in(const Case& studied, const Account& account) {
    Message harm = account.breach ? account.breach->text : opening_for(studied, account.theirs);
    if (!account.theirs.empty()) {
        harm = harm + addressed(~studied.side(), studied.pupil, phrase("Coach", "Now you can %2."),
                                phrase("Coach", "Now %1 can %2."))
                          .with(in_order(account.theirs));
    }
    return account.outcome && account.outcome->follows_the_move ? harm + account.outcome->text
                                                                : harm;
}

void name_the_theme(Remark& remark, const Account& account) {
    if (account.breach) {
        remark.turn_on(account.breach->motif, account.breach->lesson);
    } else if (account.outcome) {
        remark.turn_on(account.outcome->motif, account.outcome->lesson);
    } else {
        const bool is_theirs = weight_of(account.theirs) >= weight_of(account.ours);
        turn_on_step(remark, chief_of(is_theirs ? account.theirs : account.ours), is_theirs);
    }
}

} // namespace

MaybeReason ground_lost(const Case& studied) {
    const Account account = account_of(studied);
    if (!accounts_for_the_loss(account.most, studied) && !account.breach && !account.outcome) {
        return std::nullopt;
    }
    const Message harm = harm_in(studied, account);
    Message remedy = harm.empty() && !account.ours.empty()
                         ? better_plan(studied, account.ours, true)
                         : remedy_of(studied, account.theirs, account.ours);
    if (account.outcome && !account.outcome->follows_the_move) {
        remedy = remedy + account.outcome->text;
    }
    if (account.most < Weight::decisive) {
        remedy = remedy + plan_of_the_opening(studied);
    }
    Remark remark = remark_showing(harm.empty() ? studied.best_line() : studied.played_line(),
                                   plies_shown, studied.pupil);
    remark.text = harm.empty() ? remedy : harm;
    remark.evidence.noted = account.breach ? account.breach->noted : Bitboard();
    if (!account.theirs.empty()) {
        const Move reply = studied.reply.variation.front();
        remark.evidence.attacks = {{reply.from(), reply.landing()}};
    }
    name_the_theme(remark, account);
    return harm.empty() ? Reason{Reason::Kind::omission, remark,
                                 phrase("Coach", "This misses a stronger plan.")}
                        : Reason{Reason::Kind::harm, remark, {}, remedy};
}

} // namespace champion::coach
