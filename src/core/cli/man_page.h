// The part of a manual page that says how a program is called.
#pragma once

#include "core/cli/outline.h"

namespace champion::cli {

/// The title, NAME, SYNOPSIS, OPTIONS and COMMANDS, in roff.
std::string man_page(const CommandOutline& program);

} // namespace champion::cli
