// What is checked of the path before it is shipped.
#pragma once

#include "teaching/lessons/guide.h"
#include "teaching/lessons/proofreading.h"
#include "teaching/path/path.h"

namespace champion::path {

/// Faults that need no engine: missing or long words, notation too early, and anything said or
/// shown twice. Each begins with the unit and the step.
std::vector<Message> faults_of_writing(const Path& path, const lessons::Guide& guide);

/// What is wrong with the step's solution or with its foreseen wrong answers, if anything.
std::optional<Message> fault_in(const Step& step, const lessons::Verifier& oracle);

} // namespace champion::path
