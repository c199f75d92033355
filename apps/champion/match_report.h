// What `champion match` says about the state of a match.
#pragma once

#include "engines/arena/match.h"

namespace champion::cli {

std::string progress_line(const arena::Standing& standing);

std::string match_summary(const arena::Standing& standing, std::optional<arena::Hypotheses> test);
std::string match_json(const arena::Standing& standing, std::optional<arena::Hypotheses> test);

} // namespace champion::cli
