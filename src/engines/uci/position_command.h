// The `position` command.
#pragma once

#include "chess/rules/line.h"
#include "core/base/expected.h"

#include <span>
#include <string>

namespace champion::uci {

/// The protocol has no way to pass, so a line with passes is sent from the last of them.
std::string position_command(const Line& line, Variant variant);

/// Reads the words after `position`.
Expected<Line, std::string> parse_position(std::span<const std::string_view> words,
                                           Variant variant);

} // namespace champion::uci
