// The subcommands of `champion library`, one to a file, and what they share.
#pragma once

#include "commands.h"
#include "storage/library/library.h"
#include "storage/profile/profile.h"

namespace champion::cli {

Action add_library_import(CLI::App& command);
Action add_library_fetch(CLI::App& command);
Action add_library_find(CLI::App& command);
Action add_library_tree(CLI::App& command);
Action add_library_review(CLI::App& command);
Action add_library_collections(CLI::App& command);
Action add_library_names(CLI::App& command);
Action add_library_check(CLI::App& command);
Action add_library_repair(CLI::App& command);
Action add_library_backup(CLI::App& command);
Action add_library_restore(CLI::App& command);

profile::Profile current_profile();

/// That of the current profile, with any past games that were still files moved in.
library::Library open_library();

/// Empty until the window has been told it, or has estimated it.
std::optional<int> users_rating();

void add_last_option(CLI::App& command, std::size_t& last);
void add_json_flag(CLI::App& command, bool& json);

/// Writes one line on standard output.
void print_line(const Message& text);

/// The same, in whichever form was asked for.
void print_result(bool wants_json, const nlohmann::ordered_json& json, const Message& text);

/// "1 game" or "7 games".
Message games_counted(std::size_t games);

} // namespace champion::cli
