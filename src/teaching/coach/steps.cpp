#include "teaching/coach/steps.h"

#include "chess/rules/attacks.h"
#include "teaching/coach/development.h"
#include "teaching/coach/steps/line_move.h"

namespace champion::coach {
namespace {

MaybeStep first_of(const LineMove& ply,
                   std::initializer_list<MaybeStep (*)(const LineMove&)> readers) {
    for (const auto read : readers) {
        if (auto step = read(ply)) {
            return step;
        }
    }
    return std::nullopt;
}

/// What it takes, and what else it does.
PlanStep point_of_capture(const LineMove& ply) {
    PlanStep step = *first_of(ply, {as_gain, as_exchange});
    const Square king = ply.enemy_king();
    if (const MaybeStep more =
            ply.is_taken() ? std::nullopt : first_of(ply, {as_tactic, as_chase, as_check});
        more && more->weight >= Weight::strong) {
        step.words = ply.takes_back() && ply.index > 0
                         ? more->words
                         : phrase("Steps", "%1 and %2").with(step.words, more->words);
        step.targets |= more->targets;
        if (step.weight < Weight::strong || more->motif != Motif::initiative) {
            step.motif = more->motif;
            step.lesson = more->lesson;
        }
        step.weight = std::max(step.weight, Weight::strong);
    } else if (ply.is_named() && (ply.takes_back() || ply.narration.debt > 0)) {
        return first_of(ply, {as_freeing, as_posting, as_pressure}).value_or(PlanStep{step.words});
    } else if (!ply.is_taken() && !ply.takes_back() && !is_endgame(ply.after()) &&
               ply.role() != Role::pawn &&
               (ply.line.reach(ply.index) & king_attacks(king)).several() &&
               std::abs(ply.to().column() - king.column()) <= 2) {
        step.words = phrase("Steps", "%1, close to %2").with(step.words, ply.men(king));
        step.weight = std::max(step.weight, Weight::strong);
        step.motif = Motif::exposed_king;
        step.lesson = {};
    }
    return step;
}

PlanStep point_of_quiet_move(const LineMove& ply) {
    const MaybeStep step =
        first_of(ply, {as_tactic, as_deep_threat, as_check, as_chase, as_exchange, as_pawn_play,
                       as_posting, as_freeing, as_pressure});
    return step ? *step
                : PlanStep{phrase("Steps", "move %1 to %2").with(ply.man(), ply.to().name())};
}

} // namespace

std::vector<PlanStep> steps_of(const Sequence& line, const Narration& narration) {
    std::vector<PlanStep> steps;
    for (std::size_t index = 0; index < std::min(line.size(), narration.plies); index += 2) {
        const LineMove ply{line, index, narration};
        PlanStep step = line.victim(index) || ply.move().is_promotion() ? point_of_capture(ply)
                                                                        : point_of_quiet_move(ply);
        step.ply = index;
        const bool is_forced = ply.takes_back() || ply.before().in_check();
        if (index == 0 || !is_forced || step.weight >= Weight::strong) {
            steps.push_back(std::move(step));
        }
    }
    return steps;
}

Message in_order(const std::vector<PlanStep>& steps) {
    Message words = steps.front().words;
    for (std::size_t next = 1; next < steps.size(); ++next) {
        words = (next + 1 == steps.size() ? phrase("Steps", "%1, and then %2")
                                          : phrase("Steps", "%1, then %2"))
                    .with(words, steps[next].words);
    }
    return words;
}

} // namespace champion::coach
