#include "teaching/lessons/guide.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "commands.h"
#include "core/base/text.h"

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

nlohmann::ordered_json lesson_json(const lessons::Guide& guide, const lessons::Lesson& lesson) {
    auto exercises = nlohmann::ordered_json::array();
    for (const lessons::Exercise& exercise : lesson.exercises) {
        std::vector<std::string> solution;
        std::ranges::transform(exercise.solution, std::back_inserter(solution),
                               [](Move move) { return to_uci(move); });
        exercises.push_back({{"fen", to_fen(exercise.start)},
                             {"goal", lessons::goal_names[exercise.goal]},
                             {"solution", solution},
                             {"prompt", exercise.prompt}});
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
    command.add_flag("--json", *json, "Write one JSON object for each lesson");
    return [json] {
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
