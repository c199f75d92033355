#include "core/os/places.h"

#include "core/base/text.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace champion::os {
namespace {

std::string environment_value(const char* name) {
    const char* value = secure_getenv(name);
    return value != nullptr ? value : "";
}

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

/// The XDG specification says to ignore a relative path.
Path user_folder(const char* variable, const char* under_home) {
    const Path chosen = environment_value(variable);
    return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "champion-chess";
}

bool is_program(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

} // namespace

UserFolders UserFolders::from_environment() {
    return {user_folder("XDG_STATE_HOME", ".local/state"),
            user_folder("XDG_DATA_HOME", ".local/share"), user_folder("XDG_CONFIG_HOME", ".config"),
            user_folder("XDG_CACHE_HOME", ".cache")};
}

std::optional<Path> find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_program(name) ? std::optional(name) : std::nullopt;
    }
    std::error_code ignored;
    Path beside = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / name;
    if (is_program(beside)) {
        return beside;
    }
    const std::string folders = environment_value("PATH") + ":/usr/local/games:/usr/games";
    for (const std::string_view folder : split(folders, ':')) {
        if (!folder.empty() && is_program(Path(folder) / name)) {
            return Path(folder) / name;
        }
    }
    return std::nullopt;
}

std::string usual_judge() {
    return find_program("stockfish") ? "stockfish" : "champion-engine";
}

} // namespace champion::os
