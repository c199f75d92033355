#include "teaching/lessons/progress.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"

namespace champion::lessons {

std::string key_of(const Lesson& lesson, const Exercise& exercise) {
    const std::string fen = to_fen(exercise.start);
    return lesson.id + ' ' + fen.substr(0, fen.find(' ')) + ' ' + to_uci(exercise.solution.front());
}

bool Progress::has_solved(const Lesson& lesson, const Exercise& exercise) const {
    return exercises_solved.contains(key_of(lesson, exercise));
}

std::size_t Progress::solved_in(const Lesson& lesson) const {
    return std::ranges::count_if(lesson.exercises,
                                 [&](const Exercise& each) { return has_solved(lesson, each); });
}

} // namespace champion::lessons
