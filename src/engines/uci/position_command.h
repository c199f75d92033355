// The `position` command.
#pragma once

#include "chess/rules/line.h"
#include "core/base/expected.h"

#include <span>
#include <string>

namespace champion::uci {

/// Few engines take the null move, so a line with passes is sent from the last of them.
std::string position_command(const Line& line, Variant variant);

/// Reads the words after `position`. The line begins after the last null move, `0000`.
Expected<Line, std::string> parse_position(std::span<const std::string_view> words,
                                           Variant variant);

} // namespace champion::uci
