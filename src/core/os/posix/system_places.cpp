#include "core/os/system_places.h"

#include "core/base/text.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace champion::os {
namespace {

/// Without HOME, files would otherwise be scattered over whatever folders the program ran in.
Path home_folder() {
    Path home = environment_value("HOME");
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    if (home.empty() && getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found) == 0 &&
        found != nullptr) {
        home = found->pw_dir;
    }
    return home;
}

} // namespace

std::string environment_value(const char* name) {
    const char* value = secure_getenv(name);
    return value != nullptr ? value : "";
}

UserFolders usual_user_folders() {
    const Path home = home_folder();
    return {.state = home / ".local/state/champion-chess",
            .data = home / ".local/share/champion-chess",
            .config = home / ".config/champion-chess",
            .cache = home / ".cache/champion-chess"};
}

Path path_of_this_program() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

Path installed_files() {
    return path_of_this_program().parent_path().parent_path() / "share/champion-chess";
}

std::vector<Path> folders_of_programs() {
    const std::string list = environment_value("PATH") + ":/usr/local/games:/usr/games";
    const auto folders = split(list, ':');
    return {folders.begin(), folders.end()};
}

std::optional<Path> program_at(const Path& path) {
    std::error_code absent;
    return std::filesystem::is_regular_file(path, absent) && access(path.c_str(), X_OK) == 0
               ? std::optional(path)
               : std::nullopt;
}

} // namespace champion::os
