#include "checks.h"
#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "core/os/files.h"
#include "teaching/path/path_reader.h"
#include "teaching/path/proofreading.h"

#include <fmt/format.h>

#include <fstream>

namespace champion::proofreading {
namespace {

/// All that the engine's verdict on it depends on. It is empty for a small game.
std::string substance_of(const path::Step& step) {
    const lessons::Exercise* exercise = step.exercise();
    if (exercise == nullptr) {
        return {};
    }
    const Position& start = exercise->start;
    std::string text =
        fmt::format("<{} {} {} {}", lessons::goal_names[exercise->goal], exercise->is_drill,
                    to_fen(start), numbered_moves(start, exercise->solution));
    for (const Move move : exercise->alternatives) {
        text += " also " + write_move(start, move);
    }
    for (const path::WrongAnswer& wrong : step.wrong_answers) {
        text += " not " + write_move(start, wrong.move);
    }
    return text + ">\n";
}

std::string answers_to(const path::Step& step, Examiner& examiner, std::uint64_t nodes) {
    const lessons::Exercise* exercise = step.exercise();
    if (exercise == nullptr) {
        return fmt::format("won in {} moves",
                           way_to_win(std::get<path::SmallGame>(step.problem)).size());
    }
    const analysis::Score score = examiner.at(nodes)(Line(exercise->start)).score;
    const bool is_dictated = exercise->goal == lessons::Exercise::Goal::line ||
                             std::holds_alternative<path::PlayOut>(step.problem);
    return fmt::format(
        "{}{:+}{}", score.unit == analysis::Score::Unit::mate ? "#" : "", score.value,
        is_dictated ? "" : ", solved by " + examiner.accepted_moves(*exercise, nodes / 16));
}

} // namespace

bool check_path(const Request& request, Examiner& examiner) {
    const path::Path course =
        request.folder.empty() ? path::the_path() : path::read_path(request.bound_files());
    std::vector<Message> faults = faults_of_writing(course, lessons::the_guide());
    faults.insert(faults.begin(), course.faults.begin(), course.faults.end());
    for (const Message& fault : faults) {
        fmt::print("{}\n", fault.english());
    }
    const std::string confirmed = os::read_file(request.confirmed, SIZE_MAX / 2).value_or("");
    std::size_t steps = 0;
    for (const path::Unit& unit : course.units) {
        for (std::size_t index = 0;
             index < unit.steps.size() && request.wants(unit.id, unit.stage + 1); ++index) {
            const path::Step& step = unit.steps[index];
            const std::string substance = substance_of(step);
            ++steps;
            if (!substance.empty() && confirmed.find(substance) != std::string::npos) {
                continue;
            }
            if (const auto fault = examiner.confirmed_fault_in(step, request.nodes)) {
                fmt::print("{}: step {}: {}\n", unit.id, index + 1, fault->english());
                faults.push_back(*fault);
                continue;
            }
            if (request.scores) {
                fmt::print("  {} {}: {}\n", unit.id, index + 1,
                           answers_to(step, examiner, request.nodes));
            }
            if (!request.confirmed.empty()) {
                std::ofstream(request.confirmed, std::ios::app) << substance;
            }
        }
    }
    fmt::print("{} faults in {} steps\n", faults.size(), steps);
    return faults.empty() && steps > 0;
}

} // namespace champion::proofreading
