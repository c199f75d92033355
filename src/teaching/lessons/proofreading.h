// Checking the guide's own solutions against an engine or the tables.
#pragma once

#include "teaching/lessons/marking.h"

#include <functional>

namespace champion::lessons {

/// Gives the score and best line of a position that has a legal move.
using Verifier = std::function<analysis::Info(const Line& game)>;

/// Whether that first move would be accepted.
bool solves(const Exercise& exercise, Move move, const Verifier& oracle);

/// Every first move that would be accepted.
std::vector<Move> moves_that_solve(const Exercise& exercise, const Verifier& oracle);

/// What is wrong with the exercise's own solution, if anything.
std::optional<Message> fault_in(const Exercise& exercise, const Verifier& oracle);

/// Likewise for some moves of the text. To have no claim is a fault. A diagram needs none.
std::optional<Message> fault_in(const Passage& passage, const Verifier& oracle);

} // namespace champion::lessons
