#include "core/os/places.h"

#include "core/os/system_places.h"

namespace champion::os {
namespace {

/// The XDG specification says to ignore a relative path.
Path user_folder(const char* variable, const Path& usual) {
    const Path chosen = environment_value(variable);
    return chosen.is_absolute() ? chosen / "champion-chess" : usual;
}

} // namespace

UserFolders UserFolders::from_environment() {
    const UserFolders usual = usual_user_folders();
    return {.state = user_folder("XDG_STATE_HOME", usual.state),
            .data = user_folder("XDG_DATA_HOME", usual.data),
            .config = user_folder("XDG_CONFIG_HOME", usual.config),
            .cache = user_folder("XDG_CACHE_HOME", usual.cache)};
}

std::optional<Path> find_program(const std::string& name) {
    if (Path(name).has_parent_path()) {
        return program_at(name);
    }
    std::vector<Path> folders = folders_of_programs();
    folders.insert(folders.begin(), path_of_this_program().parent_path());
    for (const Path& folder : folders) {
        if (auto found = folder.empty() ? std::nullopt : program_at(folder / name)) {
            return found;
        }
    }
    return std::nullopt;
}

std::string usual_judge() {
    return find_program("stockfish") ? "stockfish" : "champion-engine";
}

} // namespace champion::os
