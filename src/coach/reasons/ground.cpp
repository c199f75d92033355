#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/reasons/maxims.h"
#include "coach/reasons/reasons.h"
#include "coach/steps.h"
#include "coach/story.h"
#include "coach/wording.h"

namespace champion::coach {
namespace {

constexpr std::size_t plies_told = 7;

/// From the answer to its first move on.
Sequence rest_of(const Sequence& line) {
    return {line.after(0), line.moves().subspan(1), line.move(0), line.victim(0)};
}

/// Up to three steps of a line that matter, and that the other line does not have as well. The
/// first move is told too if it leads to them.
std::vector<Step> telling_steps(const std::vector<Step>& steps, const std::vector<Step>& others,
                                const Sequence& line, const Sequence& other) {
    const auto is_shared = [&](const Step& step) {
        return std::ranges::any_of(others, [&](const Step& each) {
            return each.ply <= step.ply + 2 &&
                   (each.words == step.words ||
                    (other.move(each.ply) == line.move(step.ply) && each.weight >= step.weight));
        });
    };
    std::vector<Step> told;
    for (const Step& step : steps) {
        // The later a step comes, the more it must matter.
        const Weight least = step.ply <= 2 ? Weight::useful : Weight::strong;
        const bool is_too_late = step.ply > 4 && step.weight < Weight::decisive;
        if (step.weight >= least && !is_too_late && !is_shared(step) &&
            (told.empty() || told.back().words != step.words)) {
            told.push_back(step);
        }
    }
    if (!told.empty() && told.front().ply > 0) {
        told.insert(told.begin(), {steps.front().words});
    } else if (told.empty() && !steps.empty() && steps.front().weight == Weight::slight &&
               !is_shared(steps.front())) {
        told.push_back(steps.front());
    }
    while (told.size() > 3) {
        told.erase(std::ranges::min_element(told.begin() + 1, told.end(), {}, &Step::weight));
    }
    return told;
}

Message better_plan(const Case& studied, std::vector<Step> steps) {
    const std::string move = first_moves(studied.best_line(), 1, studied.pupil);
    if (steps.front().weight > Weight::none) {
        return phrase("Coach", "Better was %1, to %2.").with(move, in_order(steps));
    }
    steps.erase(steps.begin());
    return phrase("Coach", "Better was %1, planning to %2.").with(move, in_order(steps));
}

/// That of the weightiest step. A rule that was broken outweighs all but a gain of material.
void name_the_theme(Remark& remark, const std::optional<Breach>& breach, std::vector<Step> theirs,
                    const std::vector<Step>& ours) {
    theirs.insert(theirs.end(), ours.begin(), ours.end());
    const auto chief = std::ranges::max_element(theirs, {}, [](const Step& step) {
        return 3 * static_cast<int>(step.weight) - static_cast<int>(step.ply);
    });
    if (breach && (chief == theirs.end() || chief->weight < Weight::decisive)) {
        remark.turn_on(breach->motif, breach->lesson);
    } else {
        remark.turn_on(chief->motif, chief->lesson);
    }
}

} // namespace

MaybeReason ground_lost(const Case& studied) {
    const Pupil& pupil = studied.pupil;
    const Sequence reply = studied.reply_line();
    const Sequence best = studied.best_line();
    const std::vector<Step> theirs =
        telling_steps(steps_of(reply, plies_told, pupil, studied.oracle),
                      steps_of(rest_of(best), plies_told - 2, pupil), reply, rest_of(best));
    const std::vector<Step> ours =
        telling_steps(steps_of(best, plies_told - 2, pupil, studied.oracle),
                      steps_of(studied.played_line(), 3, pupil), best, studied.played_line());
    const std::optional<Breach> breach = maxim_broken(studied);
    if (theirs.empty() && ours.empty() && !breach) {
        return std::nullopt;
    }

    const Message remedy = ours.empty() ? Message() : better_plan(studied, ours);
    Reason reason{Reason::Kind::harm,
                  remark_showing(studied.played_line(), plies_told + 1, pupil),
                  {},
                  remedy};
    Remark& remark = reason.remark;
    if (breach) {
        remark.text = breach->text;
        remark.evidence.noted = breach->noted;
    } else if (!theirs.empty() && theirs.front().ply == 0 &&
               theirs.front().weight >= Weight::useful) {
        remark.text = cause_of(studied, reply);
    }
    if (!theirs.empty()) {
        remark.text =
            remark.text + addressed(reply.side(), pupil, phrase("Coach", "Now you can %2."),
                                    phrase("Coach", "Now %1 can %2."))
                              .with(in_order(theirs));
        remark.evidence.attacks = {{reply.from(0), reply.to(0)}};
    }
    if (remark.text.empty()) {
        reason = {Reason::Kind::omission, remark_showing(best, plies_told, pupil),
                  phrase("Coach", "This misses a stronger plan.")};
        reason.remark.text = remedy;
    }
    name_the_theme(reason.remark, breach, theirs, ours);
    return reason;
}

} // namespace champion::coach
