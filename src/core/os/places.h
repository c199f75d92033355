// Where things are on this system: the user's folders, our own files, and programs.
#pragma once

#include "core/os/files.h"

#include <optional>

namespace champion::os {

/// Our own folder within each. None is made until something is written there.
struct UserFolders {
    Path state;
    Path data;
    Path config;
    Path cache;

    static UserFolders from_environment();
};

/// The folder of the files that were installed with this program, such as its translations.
Path installed_files();

/// A name with a slash is a path. Any other is sought beside this program, on PATH, and where
/// Debian puts games.
std::optional<Path> find_program(const std::string& name);

/// The engine that judges moves unless the user names one: Stockfish where it is installed, since
/// it is the stronger, and otherwise ours.
std::string usual_judge();

} // namespace champion::os
