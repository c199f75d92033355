// Runs a program to its end, as a user would in a shell.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace champion::cli {

/// They are paths so that both a path and any text can be one, on every system.
using Arguments = std::vector<std::filesystem::path>;

struct Outcome {
    int status = -1;
    std::string output;
    std::string errors;
};

Outcome run(const std::filesystem::path& program, const Arguments& arguments,
            std::string_view input);
Outcome run_champion(const Arguments& arguments, std::string_view input = "");

std::vector<std::string> command_of(const std::filesystem::path& program,
                                    const Arguments& arguments);

/// The files that stand for a program's three standard streams.
struct Redirection {
    std::filesystem::path input;
    std::filesystem::path output;
    std::filesystem::path errors;
};

/// Each system has its own. It gives the exit status, or -1 if there was none.
int spawn_and_wait(std::vector<std::string> command, const Redirection& files);

} // namespace champion::cli
