// Backs up a whole profile as one zip file, and restores it. Both calls block, and may be made on
// any thread.
#pragma once

#include "core/os/file_lock.h"
#include "storage/profile/profile.h"

#include <functional>
#include <stop_token>

namespace champion::profile {

struct BackupJob {
    Profile profile;
    os::Path settings; ///< Their file, which is not in the profile's folders.
    os::Path archive;
    std::function<void(double)> on_progress; ///< From 0 to 1. It may be empty.
    std::stop_token stop;
};

/// For the profile that has these folders.
BackupJob backup_job(const os::UserFolders& folders, const os::Path& archive);

/// The profile may be in use meanwhile. If it fails or is stopped, any old archive stays. It gives
/// the number of games.
Expected<std::size_t> make_backup(const BackupJob& job);

/// Whether the file begins as a backup does.
bool is_backup(const os::Path& file);

struct Restoration {
    std::size_t games = 0;
    os::Path old_data; ///< The folder that now has what was there before. Empty if nothing was.
};

/// Nothing is changed unless the whole archive is sound. It takes `lock_profile`, so a window must
/// first let go of the profile's files.
Expected<Restoration> restore_backup(const BackupJob& job);

/// For work that replaces the profile's files. It fails while a window has the profile open, or
/// another program its library.
Expected<os::FileLock> lock_profile(const Profile& profile);

} // namespace champion::profile
