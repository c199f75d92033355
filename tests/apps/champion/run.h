// Runs a program to its end, as a user would in a shell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace champion::cli {

struct Outcome {
    int status = -1;
    std::string output;
    std::string errors;
};

Outcome run(const std::string& program, std::vector<std::string> arguments, std::string_view input);
Outcome run_champion(std::vector<std::string> arguments, std::string_view input = "");

} // namespace champion::cli
