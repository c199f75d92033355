// The path: a course of stages, units and steps, from the first move to club strength.
// docs/path.md says how it is written.
#pragma once

#include "core/base/message.h"
#include "teaching/lessons/lesson.h"
#include "teaching/path/small_game.h"

#include <variant>

namespace champion::path {

/// A position that the pupil plays to its end against the engine.
struct PlayOut {
    lessons::Aim aim;
    lessons::Exercise opening; ///< The position, with one right way to begin.
};

/// What is said of a wrong first move that the writer foresaw.
struct WrongAnswer {
    Move move;
    std::string why;
};

/// One thing to do on the board.
struct Step {
    std::variant<lessons::Exercise, PlayOut, SmallGame> problem;
    std::string task; ///< It is shown as a heading.
    std::string note; ///< What the pupil needs to know first, if anything.
    std::string hint;
    std::string moral;                    ///< Said once it is solved.
    std::vector<std::string> later_tasks; ///< For the second move, the third and so on.
    std::string reminder; ///< Said after any wrong move that has no words of its own.
    std::vector<WrongAnswer> wrong_answers;
    Marks marks;

    /// The position and its solution. Null for a small game.
    const lessons::Exercise* exercise() const;
};

struct Unit {
    std::string id;
    std::size_t stage = 0; ///< From 0.
    std::string title;
    std::string summary; ///< What the pupil now knows, said at its end.
    std::string lesson;  ///< Where the guide says more.
    bool is_test = false;
    std::vector<Step> steps;
};

struct Stage {
    std::string title;
    std::string summary;
    int level = 1;  ///< The opponent in the game that ends it.
    int rating = 0; ///< Of the players whom it suits.
    bool uses_notation = true;
};

struct Path {
    std::vector<Stage> stages;
    std::vector<Unit> units;     ///< In the order of the course.
    std::vector<Message> faults; ///< Each as "FILE:LINE: message".

    /// Null if there is none.
    const Unit* unit(std::string_view id) const;
    std::vector<const Unit*> units_of(std::size_t stage) const;
};

/// The one that is compiled in from content/path.
const Path& the_path();

} // namespace champion::path
