#include "teaching/lessons/lesson_reader.h"

#include "core/base/text.h"
#include "teaching/lessons/directive.h"
#include "teaching/lessons/markup.h"

#include <span>

namespace champion::lessons {
namespace {

using Outcome = Expected<void>;
using Kind = Block::Kind;

Outcome unknown(std::string_view word) {
    return failure(unknown_word(word));
}

class LessonReader {
public:
    Lesson lesson() && { return std::move(lesson_); }

    /// Some lines with no empty one among them.
    Outcome read(std::string_view chunk) {
        const auto [head, rest] = headed(chunk);
        if (head == "#") {
            lesson_.title = rest;
            return {};
        }
        if (head == "##" || head == "-") {
            return add_block(head == "-" ? Kind::item : Kind::heading, rest);
        }
        if (!head.starts_with('@')) {
            return add_block(Kind::paragraph, chunk);
        }
        // A directive goes on while its lines are indented, and any lines after that are its text.
        std::size_t end = chunk.find('\n');
        while (end != std::string_view::npos && chunk.substr(end + 1).starts_with(' ')) {
            end = chunk.find('\n', end + 1);
        }
        end = std::min(end, chunk.size());
        return read_directive(head, on_one_line(headed(chunk.substr(0, end)).second),
                              chunk.substr(end));
    }

private:
    Outcome read_directive(std::string_view name, std::string_view arguments,
                           std::string_view text) {
        if (name == "@diagram" || name == "@from") {
            return read_diagram(arguments, name == "@diagram", text);
        }
        if (name == "@exercise") {
            return read_exercise(arguments, text);
        }
        if (name == "@line" || name == "@game") {
            return read_line(arguments, name == "@game", text);
        }
        if (name == "@trainer") {
            return read_trainer(arguments, text);
        }
        for (const std::string_view key : words_of(arguments)) {
            lesson_.keys.emplace_back(key);
        }
        return name == "@keys" ? add_block(Kind::paragraph, text) : unknown(name);
    }

    Outcome add_block(Kind kind, std::string_view text, std::size_t index = 0) {
        return read_text(on_one_line(text), current_, lesson_.passages).map([&](Text spans) {
            lesson_.blocks.push_back({kind, std::move(spans), index});
        });
    }

    Outcome read_diagram(std::string_view arguments, bool is_shown, std::string_view text) {
        const auto parts = split(arguments, '|');
        const auto line = read_setup(trimmed(parts.front()));
        if (!line) {
            return failure(line.error());
        }
        current_ = {*line};
        for (const std::string_view option : std::span(parts).subspan(1)) {
            if (auto applied = apply_option(current_, option); !applied) {
                return applied;
            }
        }
        if (is_shown) {
            lesson_.passages.push_back(current_);
        }
        return add_block(is_shown ? Kind::diagram : Kind::paragraph, text,
                         lesson_.passages.size() - 1);
    }

    Outcome read_exercise(std::string_view arguments, std::string_view text) {
        const auto [goal, rest] = headed(arguments);
        const auto parts = split(rest, '|');
        const auto* const named = std::ranges::find(goal_names, goal);
        if (named == goal_names.end()) {
            return unknown(goal);
        }
        auto problem =
            read_problem(static_cast<Exercise::Goal>(named - goal_names.begin()), parts.front());
        if (!problem) {
            return failure(problem.error());
        }
        Exercise& exercise = *problem;
        for (const std::string_view option : std::span(parts).subspan(1)) {
            if (auto applied = apply_option(exercise, option); !applied) {
                return applied;
            }
        }
        exercise.moral = take_labelled(text, "\nWhy: ");
        exercise.hint = take_labelled(text, "\nHint: ");
        exercise.prompt = on_one_line(text);
        lesson_.blocks.push_back(
            {Kind::exercise, {{.text = exercise.prompt}}, lesson_.exercises.size()});
        lesson_.exercises.push_back(std::move(exercise));
        return {};
    }

    Outcome read_line(std::string_view arguments, bool is_game, std::string_view text) {
        const std::string moves = take_labelled(arguments, " = ");
        current_ = {.seen_by = current_.seen_by};
        auto read = add_block(Kind::paragraph, "**" + std::string(arguments) + ".** {" + moves +
                                                   (is_game ? " | legal}." : " | ends playable}."));
        if (read && is_game) {
            lesson_.games.push_back(current_.line.moves());
        } else if (read) {
            lesson_.main_lines.push_back({std::string(arguments), current_.line.moves()});
        }
        return read
            .and_then(
                [&] { return read_text(' ' + on_one_line(text), current_, lesson_.passages); })
            .map([&](Text more) {
                std::ranges::move(more, std::back_inserter(lesson_.blocks.back().text));
            });
    }

    Outcome read_trainer(std::string_view arguments, std::string_view text) {
        constexpr Table<Trainer::Kind, std::string_view, 6> kinds{"win",     "hold",    "opening",
                                                                  "squares", "reading", "writing"};
        const auto [word, ending] = headed(arguments);
        if (word == "play") {
            return read_play_out(ending, text);
        }
        const auto* const kind = std::ranges::find(kinds, word);
        const auto material = tablebases::MaterialKey::named(ending);
        if (kind == kinds.end() || material.has_value() != (word == "win" || word == "hold")) {
            return unknown(arguments);
        }
        lesson_.trainers.push_back({static_cast<Trainer::Kind>(kind - kinds.begin()),
                                    material.value_or(tablebases::MaterialKey())});
        return add_block(Kind::trainer, text, lesson_.trainers.size() - 1);
    }

    Outcome read_play_out(std::string_view arguments, std::string_view text) {
        const auto [aim, setups] = headed(arguments);
        if (aim != "win" && aim != "draw") {
            return unknown(aim);
        }
        Trainer trainer{.kind = Trainer::Kind::play_out,
                        .aim = aim == "win" ? Aim::win : Aim::draw};
        for (const std::string_view setup : split(setups, '|')) {
            const auto line = read_setup(setup);
            if (!line) {
                return failure(line.error());
            }
            trainer.starts.push_back(line->position());
        }
        lesson_.trainers.push_back(std::move(trainer));
        return add_block(Kind::trainer, text, lesson_.trainers.size() - 1);
    }

    Lesson lesson_;
    Passage current_;
};

} // namespace

Lesson read_lesson(std::string_view text, std::vector<Message>& faults) {
    LessonReader reader;
    std::string chunk;
    int first_line = 0;
    const auto finish_chunk = [&] {
        if (const auto read = chunk.empty() ? Outcome() : reader.read(trimmed(chunk)); !read) {
            faults.push_back(phrase("Guide", "%1: %2").with(first_line, read.error()));
        }
        chunk.clear();
    };
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty() || line.starts_with("- ") || line.starts_with('@') ||
            chunk.starts_with('#')) {
            finish_chunk();
        }
        if (!trimmed(line).empty()) {
            first_line = chunk.empty() ? number : first_line;
            chunk.append(line).append("\n");
        }
    }
    finish_chunk();
    return std::move(reader).lesson();
}

} // namespace champion::lessons
