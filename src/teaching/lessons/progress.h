// What the user has done in the guide.
#pragma once

#include "teaching/lessons/lesson.h"

#include <map>
#include <set>

namespace champion::lessons {

struct Progress {
    static constexpr int format_version = 1;

    std::string last_lesson;
    std::set<std::string> lessons_opened;
    std::set<std::string> exercises_solved; ///< By their keys.
    std::set<std::string> lines_learnt;
    std::map<std::string, int> lines_missed; ///< How many more times each must be got right.
    std::map<std::string, int> endings_done; ///< Such as "win KBNK", and how often.

    bool has_solved(const Lesson& lesson, const Exercise& exercise) const;
    std::size_t solved_in(const Lesson& lesson) const;
    bool has_finished(const Lesson& lesson) const {
        return lessons_opened.contains(lesson.id) && solved_in(lesson) == lesson.exercises.size();
    }

    bool operator==(const Progress&) const = default;
};

/// It stays the same when exercises are added, moved or reworded.
std::string key_of(const Lesson& lesson, const Exercise& exercise);

} // namespace champion::lessons
