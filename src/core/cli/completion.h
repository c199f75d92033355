// Scripts that let a shell complete a program's commands, options and their values.
#pragma once

#include "core/cli/outline.h"

namespace champion::cli {

std::string bash_completion(const CommandOutline& program);
std::string zsh_completion(const CommandOutline& program);
std::string fish_completion(const CommandOutline& program);

} // namespace champion::cli
