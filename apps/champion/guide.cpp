#include "teaching/lessons/guide.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "commands.h"
#include "core/base/text.h"
#include "teaching/path/path.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

std::size_t word_count(const lessons::Lesson& lesson) {
    const std::string prose = lesson.prose();
    return std::ranges::count_if(words_of(prose), [](std::string_view word) {
        return std::ranges::any_of(word, is_letter);
    });
}

nlohmann::ordered_json exercise_json(const lessons::Exercise& exercise) {
    std::vector<std::string> solution;
    std::ranges::transform(exercise.solution, std::back_inserter(solution),
                           [](Move move) { return to_uci(move); });
    return {{"fen", to_fen(exercise.start)},
            {"goal", lessons::goal_names[exercise.goal]},
            {"solution", solution}};
}

/// It has no kings, so it is given as a board and not as a position.
nlohmann::ordered_json small_game_json(const path::SmallGame& game) {
    constexpr Table<path::SmallGame::Kind, std::string_view, 3> kinds{"walk", "guarded", "race"};
    std::vector<std::string> stars;
    for (const Square star : game.stars) {
        stars.push_back(star.name());
    }
    std::vector<std::string> route;
    std::ranges::transform(way_to_win(game), std::back_inserter(route),
                           [](path::Hop hop) { return hop.from.name() + hop.to.name(); });
    return {{"game", kinds[game.kind]},
            {"board", words_of(to_fen(Setup{game.men})).front()},
            {"stars", stars},
            {"route", route}};
}

nlohmann::ordered_json unit_json(const path::Path& course, const path::Unit& unit) {
    auto steps = nlohmann::ordered_json::array();
    for (const path::Step& step : unit.steps) {
        nlohmann::ordered_json json{
            {"text", step.note.empty() ? step.task : step.task + ' ' + step.note}};
        json.update(step.exercise() != nullptr
                        ? exercise_json(*step.exercise())
                        : small_game_json(std::get<path::SmallGame>(step.problem)));
        json.update({{"played_out", std::holds_alternative<path::PlayOut>(step.problem)},
                     {"hint", step.hint},
                     {"why", step.moral}});
        steps.push_back(json);
    }
    return {{"stage", unit.stage + 1},
            {"stage_title", course.stages[unit.stage].title},
            {"id", unit.id},
            {"title", unit.title},
            {"steps", steps}};
}

void print_path(const path::Path& course, bool as_json) {
    std::size_t steps = 0;
    for (const path::Unit& unit : course.units) {
        if (as_json) {
            fmt::print("{}", json_line(unit_json(course, unit)));
            continue;
        }
        if (&unit == course.units_of(unit.stage).front()) {
            fmt::print("{}. {}\n", unit.stage + 1, course.stages[unit.stage].title);
        }
        fmt::print("    {:<26}{}\n", unit.id, unit.title);
        steps += unit.steps.size();
    }
    if (!as_json) {
        fmt::print("{}\n", phrase("Command", "%1 stages, %2 units and %3 steps")
                               .with(course.stages.size(), course.units.size(), steps)
                               .english());
    }
}

nlohmann::ordered_json lesson_json(const lessons::Guide& guide, const lessons::Lesson& lesson) {
    auto exercises = nlohmann::ordered_json::array();
    for (const lessons::Exercise& exercise : lesson.exercises) {
        exercises.push_back(exercise_json(exercise));
        exercises.back()["prompt"] = exercise.prompt;
    }
    return {{"id", lesson.id},
            {"chapter", lesson.chapter},
            {"chapter_title", guide.chapters[lesson.chapter - 1].title},
            {"title", lesson.title},
            {"keys", lesson.keys},
            {"words", word_count(lesson)},
            {"exercises", exercises}};
}

void print_contents(const lessons::Guide& guide) {
    std::size_t chapter = 0;
    std::size_t words = 0;
    std::size_t exercises = 0;
    for (const lessons::Lesson& lesson : guide.lessons) {
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter) {
            fmt::print("{}. {}\n", chapter, guide.chapters[chapter - 1].title);
        }
        fmt::print("    {:<26}{}\n", lesson.id, lesson.title);
        words += word_count(lesson);
        exercises += lesson.exercises.size();
    }
    fmt::print("{}\n",
               phrase("Command", "%1 lessons, %2 words, %3 exercises, and %4 terms in the glossary")
                   .with(guide.lessons.size(), words, exercises, guide.glossary.size())
                   .english());
}

} // namespace

Action add_guide(CLI::App& command) {
    auto json = std::make_shared<bool>(false);
    auto is_path = std::make_shared<bool>(false);
    command.add_flag("--path", *is_path, "List the units of the path, and not the lessons");
    command.add_flag("--json", *json, "Write one JSON object for each lesson or unit");
    return [json, is_path] {
        if (*is_path) {
            print_path(path::the_path(), *json);
            return Status::done;
        }
        const lessons::Guide& guide = lessons::the_guide();
        if (!*json) {
            print_contents(guide);
            return Status::done;
        }
        for (const lessons::Lesson& lesson : guide.lessons) {
            fmt::print("{}", json_line(lesson_json(guide, lesson)));
        }
        return Status::done;
    };
}

} // namespace champion::cli
