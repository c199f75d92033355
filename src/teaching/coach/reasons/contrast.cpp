#include "teaching/coach/reasons/contrast.h"

#include "chess/rules/material.h"
#include "teaching/coach/features.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/reasons/framing.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

constexpr std::size_t plies_told = 7;

struct Plan {
    const Sequence& line;
    std::vector<PlanStep> steps;
};

/// From the answer to its first move on.
Sequence rest_of(const Sequence& line) {
    return {line.after(0), line.moves().subspan(1), line.move(0), line.victim(0)};
}

/// So many plies on, or when the captures that are going on then are over.
const Position& quiet_after(const Sequence& line, std::size_t plies) {
    plies = std::min(plies, line.size());
    while (plies < line.size() && (line.victim(plies) || line.before(plies).in_check())) {
        ++plies;
    }
    return line.before(plies);
}

/// Whether the move leaves its side with less material than the best move does.
bool costs_material(const Case& studied) {
    return std::ranges::any_of(std::array{6U, 9U}, [&](std::size_t plies) {
        const auto lead = [&](const Sequence& line) {
            return lead_of(quiet_after(line, plies).placement(), studied.side());
        };
        return lead(studied.played_line()) < lead(studied.best_line());
    });
}

bool is_shared(const PlanStep& step, const Sequence& line, const Plan& other) {
    return std::ranges::any_of(other.steps, [&](const PlanStep& each) {
        const bool is_alike = other.line.move(each.ply) == line.move(step.ply) &&
                              each.weight >= step.weight && each.motif == step.motif;
        return each.ply <= (step.ply == 0 && step.weight >= Weight::strong ? 0 : step.ply + 2) &&
               (is_alike || each.words == step.words);
    });
}

/// Whether the step is aimed at a man that only came into its way by a free choice in the line.
bool is_at_a_volunteer(const PlanStep& step, const Plan& plan) {
    for (std::size_t ply = 1; ply < step.ply; ply += 2) {
        const bool was_forced = plan.line.reach(ply - 1).contains(plan.line.from(ply)) ||
                                plan.line.before(ply).in_check() ||
                                plan.line.to(ply) == plan.line.to(ply - 1);
        if (!was_forced && step.targets.contains(plan.line.from(ply))) {
            return true;
        }
    }
    return false;
}

/// The later a step comes, the more it must matter.
Weight least_weight_at(std::size_t ply, const Sequence& line, bool is_first_told) {
    if (ply == 0) {
        return Weight::useful;
    }
    if (ply == 2) {
        return is_first_told ? Weight::useful : Weight::strong;
    }
    const bool is_led_to = is_forcing(line, ply - 2) && is_forcing(line, ply - 4);
    return ply == 4 && is_led_to ? Weight::strong : Weight::decisive;
}

bool is_gain(const PlanStep& step) {
    return step.weight == Weight::decisive && step.motif == Motif::lost_material;
}

/// Whether the line leads up to a later step. If not, it is one future of many.
bool is_to_be_expected(const Case& studied, const PlanStep& step, const Plan& plan) {
    if (step.ply == 0) {
        return true;
    }
    const Piece victim = plan.line.victim(step.ply);
    if ((step.ply > 4 && victim && victim.role() == Role::pawn) || is_at_a_volunteer(step, plan)) {
        return false;
    }
    // Any piece can be attacked sooner or later.
    const bool is_routine = (step.motif == Motif::initiative || step.weight < Weight::strong) &&
                            !step.targets.contains(studied.move.landing());
    return is_forcing(plan.line, step.ply - 2) || !(is_routine || is_gain(step));
}

/// Whether a step adds anything to the one told before it.
bool adds_to(const PlanStep& last, const PlanStep& step) {
    if (last.weight == Weight::decisive) {
        return last.motif != Motif::sacrifice && step.ply == 2 && step.weight >= Weight::strong &&
               step.motif != Motif::lost_material;
    }
    return step.weight == Weight::decisive ||
           (last.words != step.words && (last.motif != step.motif || last.targets != step.targets));
}

/// Up to three steps that matter, and that the other plan does not have as well.
std::vector<PlanStep> telling_steps(const Case& studied, Plan plan, const Plan& other) {
    const bool is_about_material = costs_material(studied);
    std::vector<PlanStep> told;
    for (PlanStep& step : plan.steps) {
        if (step.motif == Motif::sacrifice && step.weight == Weight::none) {
            break;
        }
        if (!is_to_be_expected(studied, step, plan)) {
            continue;
        }
        step.weight = is_gain(step) && !is_about_material ? Weight::slight : step.weight;
        if (step.weight >= least_weight_at(step.ply, plan.line, told.empty()) &&
            (told.empty() || adds_to(told.back(), step)) && !is_shared(step, plan.line, other)) {
            told.push_back(step);
        }
    }
    if (plan.steps.empty()) {
        return told;
    }
    PlanStep first = plan.steps.front();
    if (is_shared(first, plan.line, other)) {
        first.weight = std::min(first.weight, told.empty() ? Weight::none : Weight::slight);
    }
    if (told.empty() ? first.weight == Weight::slight : told.front().ply > 0) {
        told.insert(told.begin(), first);
    }
    while (told.size() > 3) {
        told.erase(std::ranges::min_element(told.begin() + 1, told.end(), {}, &PlanStep::weight));
    }
    return told;
}

} // namespace

std::vector<PlanStep> steps_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    const Sequence otherwise = rest_of(studied.best_line());
    return telling_steps(
        studied,
        {reply, steps_of(reply, {studied.pupil, plies_told, false, studied.oracle,
                                 material_won_by(studied.before(), studied.move)})},
        {otherwise, steps_of(otherwise, {studied.pupil, plies_told - 2})});
}

std::vector<PlanStep> steps_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    const Sequence played = studied.played_line();
    return telling_steps(
        studied,
        {best,
         steps_of(best,
                  {studied.pupil, plies_told, true, studied.oracle,
                   takes_the_same(studied) ? material_won_by(studied.before(), studied.move) : 0})},
        {played, steps_of(played, {studied.pupil, plies_told - 2, true})});
}

std::optional<Outcome> difference_in_the_end(const Case& studied) {
    const Sequence played = studied.played_line();
    const Sequence best = studied.best_line();
    std::optional<Outcome> largest;
    int bar = std::max(35, studied.gap() / 3);
    for (std::size_t index = 0; index < 2 * feature_count; ++index) {
        const auto feature = static_cast<Feature>(index / 2);
        const Color owner = both_colors[index % 2];
        const int sign = owner == studied.side() ? -1 : 1;
        const auto held = [&](const Sequence& line, std::size_t plies) {
            return holding_of(feature, quiet_after(line, plies), owner);
        };
        // It must show soon, and still be there later.
        const int size = std::min(sign * (held(played, 4).worth - held(best, 4).worth),
                                  sign * (held(played, 8).worth - held(best, 8).worth));
        const bool comes_with_the_move =
            std::abs(held(played, 4).worth) > std::abs(held(best, 4).worth);
        const Sequence& line = comes_with_the_move ? played : best;
        const Bitboard men = held(line, 4).men & ~held(comes_with_the_move ? best : played, 4).men;
        const bool is_new =
            holding_of(feature, studied.before(), owner).men.count() < held(line, 4).men.count() ||
            (feature == Feature::passed_pawn && comes_with_the_move);
        if (size < bar || men.empty() || !is_new || feature == Feature::pinned_piece ||
            feature == Feature::open_file) {
            continue;
        }
        bar = size + 1;
        Message text =
            comes_with_the_move
                ? addressed(owner, studied.pupil, phrase("Coach", "You end up with %2."),
                            phrase("Coach", "%1 ends up with %2."))
                : addressed(owner, studied.pupil, phrase("Coach", "Then you would have %2."),
                            phrase("Coach", "Then %1 would have %2."));
        largest = {std::move(text).with(describe(feature, men, quiet_after(line, 4))),
                   motif_of(feature), lesson_on(feature), comes_with_the_move};
    }
    return largest;
}

} // namespace champion::coach
