// The `go` command, which starts a search and gives its limits.
#pragma once

#include "chess/analysis/limits.h"
#include "chess/rules/position.h"
#include "core/base/expected.h"
#include "core/base/time.h"

#include <span>
#include <string>
#include <vector>

namespace champion::uci {

std::string go_command(const analysis::Limits& limits, Variant variant);

/// Reads the words after `go`. What cannot be understood is skipped and added to `complaints`,
/// because the sender is waiting for a move whatever it wrote.
analysis::Limits parse_go(std::span<const std::string_view> words, const Position& position,
                          std::vector<std::string>& complaints);

} // namespace champion::uci
