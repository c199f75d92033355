// Parsing a command line as all three programs do.
#pragma once

#include <CLI/CLI.hpp>

#include <optional>

namespace champion::cli {

/// Adds `--version` and `--generate`, and parses. Returns an exit status if there is no more to
/// do: 0 if the call has been answered, and 2 if it was wrong.
std::optional<int> parse(CLI::App& program, int argc, const char* const* argv);

void add_encoding_option(CLI::App& command, std::string& encoding);

} // namespace champion::cli
