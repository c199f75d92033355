// Reads the file of one lesson.
#pragma once

#include "core/base/expected.h"
#include "teaching/lessons/lesson.h"

namespace champion::lessons {

/// Reading goes on past a fault. Each is added to `faults` as "LINE: message".
Lesson read_lesson(std::string_view text, std::vector<Message>& faults);

} // namespace champion::lessons
