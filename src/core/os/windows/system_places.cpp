#include "core/os/system_places.h"

#include "core/base/text.h"
#include "core/os/windows/win32.h"

#include <shlobj.h>

namespace champion::os {

std::string environment_value(const char* name) {
    std::wstring value(longest_path, L'\0');
    value.resize(GetEnvironmentVariableW(Path(name).c_str(), value.data(), longest_path));
    return Path(value).string();
}

/// All are local, since a library of games is too large to follow the user from one machine to
/// another.
UserFolders usual_user_folders() {
    PWSTR local = nullptr;
    SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_DONT_VERIFY, nullptr, &local);
    const Path ours = Path(local != nullptr ? local : L"") / "Champion Chess";
    CoTaskMemFree(local);
    return {.state = ours / "state",
            .data = ours / "data",
            .config = ours / "config",
            .cache = ours / "cache"};
}

Path path_of_this_program() {
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

Path installed_files() {
    return path_of_this_program().parent_path() / "share";
}

std::vector<Path> folders_of_programs() {
    std::string list = environment_value("PATH");
    std::erase(list, '"');
    const auto folders = split(list, ';');
    return {folders.begin(), folders.end()};
}

/// A batch file does not count, since it would be run by a shell that reads arguments its own way.
std::optional<Path> program_at(const Path& path) {
    Path program = path;
    if (lower_case(path.extension().string()) != ".exe") {
        program += ".exe";
    }
    std::error_code absent;
    return std::filesystem::is_regular_file(program, absent) ? std::optional(program)
                                                             : std::nullopt;
}

} // namespace champion::os
