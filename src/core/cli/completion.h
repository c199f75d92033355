// Scripts that let a shell complete a program's commands, options and their values.
#pragma once

#include "core/cli/outline.h"

namespace champion::usage {

std::string bash_completion(const Outline& program);
std::string zsh_completion(const Outline& program);
std::string fish_completion(const Outline& program);

} // namespace champion::usage
