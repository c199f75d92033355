#include "teaching/schedule/plan.h"

#include <algorithm>

namespace champion::schedule {
namespace {

Step step_of(Part part, const DayRecord& record, std::size_t waiting) {
    const Tally done = record.tallies[part];
    const auto most = static_cast<std::size_t>(portions[part].items);
    return {part, static_cast<int>(std::min(static_cast<std::size_t>(done.tried) + waiting, most)),
            done};
}

Step mistakes_step(const DayRecord& record, const std::vector<const Mistake*>& waiting) {
    Step step = step_of(Part::mistakes, record, waiting.size());
    step.title = step.goal == 1
                     ? phrase("Today", "A mistake from your games")
                     : plural_phrase("Today", "%n mistakes from your games").of(step.goal);
    step.detail = phrase("Today", "Find what you missed at the board");
    return step;
}

Step openings_step(const DayRecord& record, const std::vector<OpeningMove>& waiting) {
    Step step = step_of(Part::openings, record, waiting.size());
    step.title = step.goal == 1 ? phrase("Today", "A move of your openings")
                                : plural_phrase("Today", "%n moves of your openings").of(step.goal);
    step.detail = phrase("Today", "The likeliest lines come first");
    if (!waiting.empty() && waiting.front().forgotten_in != nullptr) {
        const repertoire::Branch& branch = *waiting.front().branch;
        step.detail = phrase("Today", "You forgot %1 against %2")
                          .with(numbered_move(branch.line.position(), branch.move),
                                waiting.front().forgotten_in->game.opponent);
    }
    return step;
}

Step puzzles_step(const DayRecord& record, const std::optional<WeakMotif>& weak) {
    Step step =
        step_of(Part::puzzles, record, static_cast<std::size_t>(portions[Part::puzzles].items));
    step.title = weak ? plural_phrase("Today", "%n puzzles on “%1”")
                            .of(step.goal)
                            .with(facts_of(weak->tactic).name)
                      : plural_phrase("Today", "%n puzzles").of(step.goal);
    step.detail = weak ? weak->reason : phrase("Today", "A bit of everything, at your level");
    return step;
}

Step game_step(const DayRecord& record, const std::vector<const Replay*>& waiting) {
    Step step = step_of(Part::game, record, waiting.size());
    step.title = phrase("Today", "A game to play again");
    if (step.left() > 0) {
        const Replay& replay = *waiting.front();
        step.title = replay.is_to_win ? phrase("Today", "Finish a game that you let slip")
                                      : phrase("Today", "Hold an ending that you lost");
        step.detail = replay.description();
    }
    return step;
}

void add_unit(Plan& plan, const path::Unit& unit, bool is_on_a_weakness,
              const path::Progress& progress) {
    Step step{Part::lesson,
              1,
              {},
              phrase("Today", "Lesson: %1").with(unit.title),
              is_on_a_weakness ? phrase("Today", "It is about what costs you most")
                               : phrase("Today", "Next on your path")};
    if (progress.stars_at(unit.id) > 0) {
        step.done = {1, 1};
        step.detail = phrase("Today", "Done");
    } else if (progress.current == unit.id && progress.steps_done > 0) {
        step.detail =
            phrase("Today", "Steps done: %1 of %2").with(progress.steps_done, unit.steps.size());
    }
    plan.steps.push_back(step);
    plan.lesson = std::string(unit_prefix) + unit.id;
}

/// The lesson that was taken up today stays the day's, and is done once its exercises are.
void add_lesson(Plan& plan, const DayRecord& record, const Practice& practice,
                const Material& material) {
    const lessons::Lesson* begun =
        material.guide != nullptr ? material.guide->lesson(record.lesson) : nullptr;
    const path::Unit* begun_unit =
        material.path != nullptr && record.lesson.starts_with(unit_prefix)
            ? material.path->unit(record.lesson.substr(unit_prefix.size()))
            : nullptr;
    const auto chosen = begun != nullptr || begun_unit != nullptr
                            ? Recommendation{begun, {}, begun_unit}
                            : next_lesson(practice, material);
    if (!chosen) {
        return;
    }
    if (chosen->unit != nullptr) {
        add_unit(plan, *chosen->unit, chosen->because_of.has_value(), material.path_progress);
        return;
    }
    const lessons::Lesson& lesson = *chosen->lesson;
    Step step{Part::lesson,
              1,
              {},
              phrase("Today", "Lesson: %1").with(lesson.title),
              chosen->because_of ? phrase("Today", "It is about what costs you most")
                                 : phrase("Today", "Next in the guide")};
    if (material.progress.has_finished(lesson)) {
        step.done = {1, 1};
        step.detail = phrase("Today", "Done");
    } else if (begun != nullptr) {
        step.detail = phrase("Today", "Exercises solved: %1 of %2")
                          .with(material.progress.solved_in(lesson), lesson.exercises.size());
    }
    plan.steps.push_back(step);
    plan.lesson = lesson.id;
}

} // namespace

const Step* Plan::step(Part part) const {
    const auto found = std::ranges::find(steps, part, &Step::part);
    return found != steps.end() ? &*found : nullptr;
}

const Step* Plan::next() const {
    const auto found =
        std::ranges::find_if(steps, [](const Step& each) { return each.left() > 0; });
    return found != steps.end() ? &*found : nullptr;
}

Duration Plan::time_left() const {
    Duration time{};
    for (const Step& each : steps) {
        time += each.left() * portions[each.part].each;
    }
    return time;
}

Plan plan_for(const Practice& practice, const Material& material, Day today) {
    const DayRecord record = practice.days.contains(today) ? practice.days.at(today) : DayRecord();
    Plan plan{{mistakes_step(record, mistakes_to_practise(practice, material, today)),
               openings_step(record, openings_to_practise(practice, material, today)),
               puzzles_step(record, material.games.weak_motif),
               game_step(record, games_to_play_again(practice, material, today))}};
    std::erase_if(plan.steps, [](const Step& each) { return each.goal == 0; });
    for (Step& step : plan.steps) {
        if (step.left() == 0) {
            step.detail = phrase("Today", "Done: %1 of %2 right at the first try")
                              .with(step.done.right, step.done.tried);
        } else if (step.done.tried > 0) {
            step.detail = phrase("Today", "%1 done, %2 to go").with(step.done.tried, step.left());
        }
    }
    add_lesson(plan, record, practice, material);
    return plan;
}

} // namespace champion::schedule
