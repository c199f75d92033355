#include "checks.h"
#include "chess/rules/legal_moves.h"
#include "teaching/lessons/guide.h"

#include <fmt/format.h>

namespace champion::proofreading {
namespace {

std::size_t count_faults(const lessons::Lesson& lesson, Examiner& examiner, std::uint64_t nodes) {
    std::size_t faults = 0;
    for (const lessons::Exercise& exercise : lesson.exercises) {
        if (const auto fault = examiner.confirmed_fault_in(exercise, nodes)) {
            fmt::print("{}: exercise {}: {}\n", lesson.id, &exercise - lesson.exercises.data() + 1,
                       fault->english());
            ++faults;
        }
    }
    for (const lessons::Passage& passage : lesson.passages) {
        if (const auto fault = examiner.confirmed_fault_in(passage, nodes)) {
            fmt::print("{}: {}\n", lesson.id, fault->english());
            ++faults;
        }
    }
    return faults;
}

/// For the writer, who can then see whether the words around each line are true.
void print_scores(const lessons::Lesson& lesson, Examiner& examiner, std::uint64_t nodes) {
    fmt::print("{}:", lesson.id);
    for (const lessons::Passage& passage : lesson.passages) {
        const Position& position = passage.line.position();
        const int sign = position.turn() == Color::white ? 1 : -1;
        if (count_legal_moves(position) == 0) {
            fmt::print(" {}", position.in_check() ? "mate" : "stalemate");
        } else {
            const analysis::Score score = examiner.at(nodes)(passage.line).score;
            fmt::print(" {}{:+}", score.unit == analysis::Score::Unit::mate ? "#" : "",
                       sign * score.value);
        }
    }
    for (const lessons::Exercise& exercise : lesson.exercises) {
        fmt::print(" [{}]", exercise.is_drill ? "drill" : examiner.accepted_moves(exercise, nodes));
    }
    fmt::print("\n");
}

} // namespace

bool check_guide(const Request& request, Examiner& examiner) {
    const lessons::Guide guide =
        request.folder.empty() ? lessons::the_guide() : lessons::read_guide(request.bound_files());
    for (const Message& fault : guide.faults) {
        fmt::print("{}\n", fault.english());
    }
    std::size_t faults = guide.faults.size();
    std::size_t exercises = 0;
    std::size_t claims = 0;
    for (const lessons::Lesson& lesson : guide.lessons) {
        if (!request.wants(lesson.id, lesson.chapter)) {
            continue;
        }
        faults += count_faults(lesson, examiner, request.nodes);
        exercises += lesson.exercises.size();
        claims += static_cast<std::size_t>(
            std::ranges::count_if(lesson.passages, [](const lessons::Passage& each) {
                return each.claim && each.claim->verdict != lessons::Claim::Verdict::legal;
            }));
        if (request.scores) {
            print_scores(lesson, examiner, request.nodes);
        }
    }
    fmt::print("{} faults in {} exercises and {} claims\n", faults, exercises, claims);
    return faults == 0 && exercises + claims > 0;
}

} // namespace champion::proofreading
