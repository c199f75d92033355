// The `info` line, in which an engine tells of one variation.
#pragma once

#include "chess/analysis/info.h"
#include "chess/rules/position.h"
#include "core/base/time.h"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace champion::uci {

std::string info_line(const analysis::Info& info, Variant variant);

/// Reads the words after `info`, if they carry an exact score. The variation is cut short at its
/// first illegal move.
std::optional<analysis::Info> parse_info(std::span<const std::string_view> words,
                                         const Position& position);

} // namespace champion::uci
