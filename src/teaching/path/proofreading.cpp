#include "teaching/path/proofreading.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "core/base/text.h"

#include <map>
#include <set>

namespace champion::path {
namespace {

constexpr std::size_t longest_task = 80;
constexpr std::size_t longest_text = 170;
constexpr int most_uses_of_a_pattern = 3;

std::vector<std::string> texts_of(const Step& step) {
    std::vector<std::string> texts{step.task, step.note, step.hint, step.moral, step.reminder};
    std::ranges::copy(step.later_tasks, std::back_inserter(texts));
    std::ranges::transform(step.wrong_answers, std::back_inserter(texts), &WrongAnswer::why);
    return texts;
}

bool names_a_square(std::string_view text) {
    return std::ranges::adjacent_find(text, [](char file, char rank) {
               return file_named(file) && rank_named(rank);
           }) != text.end();
}

/// The words without their squares, pieces and colours, by which a template would show.
std::string pattern_of(std::string_view text) {
    constexpr std::array variables{"pawn",  "knight", "bishop", "rook",
                                   "queen", "king",   "white",  "black"};
    const std::string lower = lower_case(text);
    std::string pattern;
    for (const std::string_view word : words_of(lower)) {
        const bool varies =
            names_a_square(word) || std::ranges::any_of(variables, [word](const char* name) {
                return word.starts_with(name);
            });
        pattern.append(varies ? "*" : word).append(" ");
    }
    return pattern;
}

std::optional<Message> fault_in_words(const Step& step, const Stage& stage) {
    const std::vector<std::string> texts = texts_of(step);
    const auto* const exercise = std::get_if<lessons::Exercise>(&step.problem);
    if (step.task.empty() || step.hint.empty() || step.moral.empty()) {
        return phrase("Guide", "It needs a task, a “Hint:” and a “Why:”.");
    }
    if (exercise != nullptr && exercise->goal == lessons::Exercise::Goal::line &&
        step.reminder.empty()) {
        return phrase("Guide", "The goal “line” needs a “Wrong:”.");
    }
    if (step.task.size() > longest_task || std::ranges::any_of(texts, [](const std::string& text) {
            return text.size() > longest_text;
        })) {
        return phrase("Guide", "A task may have %1 characters, and any other line %2.")
            .with(longest_task, longest_text);
    }
    if (!stage.uses_notation && std::ranges::any_of(texts, names_a_square)) {
        return phrase("Guide", "This stage may not name squares.");
    }
    return std::nullopt;
}

std::string picture_of(const Step& step) {
    if (const auto* game = std::get_if<SmallGame>(&step.problem)) {
        return to_fen(Setup{game->men}) + std::to_string(game->stars.bits());
    }
    return std::to_string(step.exercise()->start.key()) + std::to_string(step.problem.index());
}

/// Remembers the steps so far.
class Repetitions {
public:
    std::optional<Message> fault_in(const Step& step) {
        if (!pictures_.insert(picture_of(step)).second) {
            return phrase("Guide", "An earlier step has this position.");
        }
        const bool is_new = texts_.insert(step.task + step.note).second;
        const int uses = std::max(++patterns_[pattern_of(step.task + ' ' + step.note)],
                                  ++patterns_[pattern_of(step.moral)]);
        if (!is_new || uses > most_uses_of_a_pattern) {
            return phrase(
                "Guide",
                "Earlier steps have this task or this “Why:”, but for the pieces and squares.");
        }
        return std::nullopt;
    }

private:
    std::set<std::string> pictures_;
    std::set<std::string> texts_;
    std::map<std::string, int> patterns_;
};

} // namespace

std::vector<Message> faults_of_writing(const Path& path, const lessons::Guide& guide) {
    std::vector<Message> faults;
    Repetitions repetitions;
    for (const Unit& unit : path.units) {
        const bool has_lesson = unit.is_test || guide.lesson(unit.lesson) != nullptr;
        if (unit.title.empty() || unit.summary.empty() || !has_lesson ||
            path.unit(unit.id) != &unit) {
            faults.push_back(phrase("Guide", "%1: A unit needs an id of its own, a title, a "
                                             "summary and a lesson of the guide.")
                                 .with(unit.id));
        }
        for (const Step& step : unit.steps) {
            for (const auto& fault :
                 {fault_in_words(step, path.stages[unit.stage]), repetitions.fault_in(step)}) {
                if (fault) {
                    faults.push_back(phrase("Guide", "%1: step %2: %3")
                                         .with(unit.id, &step - unit.steps.data() + 1, *fault));
                }
            }
        }
    }
    return faults;
}

std::optional<Message> fault_in(const Step& step, const lessons::Verifier& oracle) {
    const lessons::Exercise* exercise = step.exercise();
    if (exercise == nullptr) {
        return way_to_win(std::get<SmallGame>(step.problem)).empty()
                   ? std::optional(phrase("Guide", "No way to win was found."))
                   : std::nullopt;
    }
    if (auto fault = lessons::fault_in(*exercise, oracle)) {
        return fault;
    }
    for (const Move move : exercise->alternatives) {
        if (!exercise->is_drill && !lessons::solves(*exercise, move, oracle)) {
            return phrase("Guide", "%1 is called right, but it is not.")
                .with(write_move(exercise->start, move));
        }
    }
    for (const WrongAnswer& wrong : step.wrong_answers) {
        const bool is_dictated = exercise->goal == lessons::Exercise::Goal::line;
        if (wrong.move == exercise->solution.front() ||
            (!is_dictated && lessons::solves(*exercise, wrong.move, oracle))) {
            return phrase("Guide", "%1 is called wrong, but it is not.")
                .with(write_move(exercise->start, wrong.move));
        }
    }
    return std::nullopt;
}

} // namespace champion::path
