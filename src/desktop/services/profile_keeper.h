// The list of profiles, and which of them this window belongs to.
#pragma once

#include "desktop/services/worker.h"
#include "storage/profile/backup.h"
#include "storage/profile/profile_list.h"
#include "storage/profile/settings.h"

namespace champion::services {

class ProfileKeeper : public QObject {
    Q_OBJECT

public:
    /// The window is that of the profile that was used last.
    ProfileKeeper(os::UserFolders root, profile::Warn warn);

    const profile::ProfileList& list() const { return list_; }
    profile::ProfileId current() const { return current_; }
    os::UserFolders folders() const { return folders_of(current_, root_); }

    /// "Sam", or "Player 1" for one that has no name.
    Message name_of(profile::ProfileId id) const;

    /// Makes a profile with those settings, and switches to it.
    void add(const std::string& name, const profile::Settings& settings);
    void rename(const std::string& name);

    /// Its folders stay on the disk.
    void remove(profile::ProfileId id);

    void switch_to(profile::ProfileId id);

    /// Closes the window, so that the backup can take the place of its files before the next opens.
    void switch_to_backup(const os::Path& archive);

    /// For when the window could not close after all.
    void stay();

    /// Whether another window is to open once this one has closed.
    bool is_switching() const { return is_switching_; }

    /// What is to be restored between the two.
    const std::optional<profile::BackupJob>& restoration() const { return restoration_; }

signals:
    void changed();

    /// This window is to close, and the next is that of the profile which the list now names.
    void switched();

private:
    void edit(const std::function<void(profile::ProfileList&)>& change, bool switches = false);

    os::UserFolders root_;
    profile::Warn warn_;
    profile::ProfileList list_;
    profile::ProfileId current_;
    bool is_switching_ = false;
    std::optional<profile::BackupJob> restoration_;
    std::optional<Worker> writer_; // Made when it is first needed.
};

} // namespace champion::services
