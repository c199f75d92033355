// What each system has to say about where things are. It is for this layer alone.
#pragma once

#include "core/os/places.h"

#include <vector>

namespace champion::os {

/// In UTF-8, and empty if it is not set.
std::string environment_value(const char* name);

/// Ours, where the user has named none.
UserFolders usual_user_folders();

Path path_of_this_program();

/// Those of PATH, and any other in which the system keeps games.
std::vector<Path> folders_of_programs();

/// The program that the path stands for, which on Windows may lack its ".exe".
std::optional<Path> program_at(const Path& path);

} // namespace champion::os
