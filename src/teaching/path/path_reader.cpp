#include "teaching/path/path_reader.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "core/base/text.h"
#include "teaching/lessons/directive.h"
#include "teaching/lessons/guide.h"

#include <map>
#include <span>

namespace champion::path {
namespace {

using lessons::headed;
using lessons::unknown_word;
using Goal = lessons::Exercise::Goal;

template <typename Kind, std::size_t Count>
Expected<Kind> kind_named(const Table<Kind, std::string_view, Count>& names,
                          std::string_view word) {
    const auto* const found = std::ranges::find(names, word);
    if (found == names.end()) {
        return failure(unknown_word(word));
    }
    return static_cast<Kind>(found - names.begin());
}

Expected<Step> read_move_step(std::string_view text) {
    const auto words = headed(text);
    return kind_named(lessons::goal_names, words.first)
        .and_then([&](Goal goal) { return lessons::read_problem(goal, words.second); })
        .map([](lessons::Exercise exercise) { return Step{std::move(exercise)}; });
}

Expected<Step> read_play_out(std::string_view text) {
    constexpr Table<lessons::Aim, std::string_view, 3> aims{"mate", "win", "draw"};
    const auto words = headed(text);
    return kind_named(aims, words.first).and_then([&](lessons::Aim aim) {
        return lessons::read_problem(aim == lessons::Aim::draw ? Goal::draw : Goal::win,
                                     words.second)
            .map([aim](lessons::Exercise opening) {
                return Step{PlayOut{aim, std::move(opening)}};
            });
    });
}

Expected<Step> read_small_game(std::string_view name, std::string_view board) {
    constexpr Table<SmallGame::Kind, std::string_view, 3> kinds{"@walk", "@guarded", "@race"};
    return kind_named(kinds, name).and_then([&](SmallGame::Kind kind) {
        return parse_fen(board).map(
            [kind](const Setup& setup) { return Step{SmallGame{kind, setup.placement}}; });
    });
}

Expected<void> add_stars(SmallGame& game, std::string_view squares) {
    for (const std::string_view name : words_of(squares)) {
        const auto square = Square::named(name);
        if (!square) {
            return failure(unknown_word(name));
        }
        game.stars |= *square;
    }
    return {};
}

Expected<void> apply_option(Step& step, std::string_view option) {
    const auto [kind, rest] = headed(option);
    auto* const game = std::get_if<SmallGame>(&step.problem);
    auto* const exercise = std::get_if<lessons::Exercise>(&step.problem);
    if (kind == "stars" && game != nullptr) {
        return add_stars(*game, rest);
    }
    if ((kind == "drill" || kind == "also") && exercise != nullptr) {
        // A second right answer does not excuse the first from being a good move.
        const bool is_drill = exercise->is_drill || kind == "drill";
        auto applied = lessons::apply_option(*exercise, option);
        exercise->is_drill = is_drill;
        return applied;
    }
    lessons::Passage diagram{step.exercise() != nullptr ? Line(step.exercise()->start) : Line()};
    return lessons::apply_option(diagram, option).map([&] { step.marks.add(diagram.marks); });
}

Expected<Step> read_bare_step(std::string_view name, std::string_view problem) {
    if (name == "@move") {
        return read_move_step(problem);
    }
    return name == "@play" ? read_play_out(problem) : read_small_game(name, problem);
}

Expected<Step> read_step(std::string_view name, std::string_view arguments) {
    const auto parts = split(arguments, '|');
    Expected<Step> step = read_bare_step(name, trimmed(parts.front()));
    for (const std::string_view option : std::span(parts).subspan(1)) {
        if (const auto applied = step ? apply_option(*step, option) : Expected<void>(); !applied) {
            return failure(applied.error());
        }
    }
    return step;
}

/// Reads the rest of a line such as "Wrong Nb6 Nf4: A pawn can take it there."
Expected<void> add_wrong_answers(Step& step, std::string_view text) {
    const std::string why = lessons::take_labelled(text, ": ");
    for (const std::string_view word : words_of(text)) {
        if (step.exercise() == nullptr || why.empty()) {
            return failure(unknown_word(word));
        }
        const auto move = read_move(step.exercise()->start, word);
        if (!move) {
            return failure(move.error().message);
        }
        step.wrong_answers.push_back({*move, why});
    }
    return {};
}

Expected<void> add_words(Step& step, std::string_view line) {
    const auto [label, rest] = headed(line);
    if (label == "Wrong") {
        return add_wrong_answers(step, rest);
    }
    if (label == "Then:") {
        step.later_tasks.emplace_back(rest);
        return {};
    }
    const std::map<std::string_view, std::string*> labelled{{"Note:", &step.note},
                                                            {"Hint:", &step.hint},
                                                            {"Why:", &step.moral},
                                                            {"Wrong:", &step.reminder}};
    std::string* field = labelled.contains(label) ? labelled.at(label) : &step.task;
    if (!field->empty()) {
        return failure(phrase("Guide", "The step already has such a line."));
    }
    *field = field == &step.task ? line : rest;
    return {};
}

/// One file, which describes either a stage or a unit.
class FileReader {
public:
    Unit unit;
    Stage stage;

    Expected<void> read(std::string_view line) {
        const auto [head, rest] = headed(line);
        if (head == "#") {
            unit.title = stage.title = rest;
        } else if (head == "@lesson") {
            unit.lesson = rest;
        } else if (head == "@test") {
            unit.is_test = true;
        } else if (head == "@plain") {
            stage.uses_notation = false;
        } else if (head == "@level" || head == "@rating") {
            const auto number = parse_number<int>(rest);
            (head == "@level" ? stage.level : stage.rating) = number.value_or(0);
            return number ? Expected<void>() : failure(unknown_word(rest));
        } else if (head.starts_with('@')) {
            return begin_step(head, rest);
        } else if (!is_in_step_) {
            unit.summary = stage.summary = line;
        } else if (is_step_sound_) {
            return add_words(unit.steps.back(), line);
        }
        return {};
    }

private:
    Expected<void> begin_step(std::string_view name, std::string_view arguments) {
        auto step = read_step(name, arguments);
        is_in_step_ = true;
        is_step_sound_ = step.has_value();
        return step.map([this](const Step& read) { unit.steps.push_back(read); });
    }

    bool is_in_step_ = false;
    bool is_step_sound_ = false; // The words of a step that could not be read are passed over.
};

} // namespace

Path read_path(std::string_view bound) {
    Path path;
    for (const lessons::BoundFile& file : lessons::files_in(bound)) {
        FileReader reader;
        int number = 0;
        for (const std::string_view line : split(file.text, '\n')) {
            ++number;
            if (const auto read =
                    trimmed(line).empty() ? Expected<void>() : reader.read(trimmed(line));
                !read) {
                path.faults.push_back(
                    phrase("Guide", "%1:%2: %3").with(file.name, number, read.error()));
            }
        }
        reader.unit.id = lessons::lesson_id_of(file.name);
        if (reader.unit.id == "stage") {
            path.stages.push_back(std::move(reader.stage));
        } else if (path.stages.empty() || reader.unit.steps.empty()) {
            path.faults.push_back(
                phrase("Guide", "%1: A unit needs a stage and a step.").with(file.name));
        } else {
            reader.unit.stage = path.stages.size() - 1;
            path.units.push_back(std::move(reader.unit));
        }
    }
    return path;
}

} // namespace champion::path
