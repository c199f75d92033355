// The parts of a directive, such as "@exercise win FEN = Nc7+ | drill", that the guide and the path
// share.
#pragma once

#include "core/base/expected.h"
#include "teaching/lessons/lesson.h"

namespace champion::lessons {

/// The first word, and the rest.
std::pair<std::string_view, std::string_view> headed(std::string_view text);

std::string on_one_line(std::string_view text);

/// Takes from `text` whatever follows `label`.
std::string take_labelled(std::string_view& text, std::string_view label);

Message unknown_word(std::string_view word);

/// Reads "SETUP = moves".
Expected<Exercise> read_problem(Exercise::Goal goal, std::string_view text);

/// Applies an option such as "arrows e2e4 d2d4" or "flip".
Expected<void> apply_option(Passage& passage, std::string_view option);

/// Applies "drill", "write" or "also MOVES".
Expected<void> apply_option(Exercise& exercise, std::string_view option);

} // namespace champion::lessons
