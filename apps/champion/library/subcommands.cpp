#include "library/subcommands.h"

#include "storage/library/past_games.h"
#include "storage/profile/profile_list.h"
#include "storage/profile/settings_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <climits>

namespace champion::cli {

Action add_library(CLI::App& command) {
    static constexpr std::array subcommands{
        Subcommand{"import", "Add the games of files", add_library_import},
        Subcommand{"fetch", "Download your new games from Lichess or Chess.com", add_library_fetch},
        Subcommand{"find", "Write the games that meet some filters", add_library_find},
        Subcommand{"tree", "Count the moves that were played in a position", add_library_tree},
        Subcommand{"review", "Review your games, the newest first", add_library_review},
        Subcommand{"collections", "List or change the collections", add_library_collections},
        Subcommand{"names", "List or change the names under which you play", add_library_names},
        Subcommand{"check", "Read the whole library, and say whether it is sound",
                   add_library_check},
        Subcommand{"repair", "Put a damaged file aside, and save the games in it",
                   add_library_repair},
        Subcommand{"backup", "Write your games, progress and settings to one file",
                   add_library_backup},
        Subcommand{"restore", "Go back to a backup, and keep what is here aside",
                   add_library_restore},
    };
    return add_subcommands(command, subcommands);
}

profile::Profile current_profile() {
    return profile::profile_in(profile::last_used_folders());
}

library::Library open_library() {
    const profile::Profile profile = current_profile();
    library::Library opened(profile.library());
    // A failure stops nothing, or a damaged library could be neither repaired nor restored.
    const auto faults =
        library::move_in_past_games(opened, profile.past_games(), profile.moved_games());
    for (const Message& fault : faults ? *faults : std::vector{faults.error()}) {
        complain(phrase("Command", "warning: moving past games into the library: %1").with(fault));
    }
    return opened;
}

std::optional<int> users_rating() {
    const auto settings = profile::read_settings(profile::last_used_folders().config);
    return settings ? settings->rating.if_known() : std::nullopt;
}

void add_last_option(CLI::App& command, std::size_t& last) {
    command.add_option("--last", last, "Look only at so many of the newest games")
        ->check(CLI::Range(0, INT_MAX));
}

void add_json_flag(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Write JSON, one object a line");
}

void print_line(const Message& text) {
    fmt::print("{}\n", text.english());
}

void print_result(bool wants_json, const nlohmann::ordered_json& json, const Message& text) {
    fmt::print("{}", wants_json ? json_line(json) : text.english() + '\n');
}

Message games_counted(std::size_t games) {
    return games == 1 ? phrase("Command", "1 game")
                      : plural_phrase("Command", "%n games").of(games);
}

} // namespace champion::cli
