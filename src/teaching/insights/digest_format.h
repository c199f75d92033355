// A digest as the library stores it. It can always be made again from its review, so a change to
// this format needs only a new `Digest::version`.
//
//     digest = version, FEN of the start, first mover, two accuracies, turn...
//     turn   = move, best move, standing, loss, stage, pace, cause, grade
//
// Numbers and text are as in catalogue/bytes.h.
#pragma once

#include "teaching/insights/digest.h"

namespace champion::insights {

std::string write_digest(const Digest& digest);

/// Empty if the bytes are damaged, or of another version.
std::optional<Digest> read_digest(std::string_view bytes);

} // namespace champion::insights
