// The people who share this computer. Each has folders of their own, within those of the first, who
// keeps whatever was stored before there were others.
#pragma once

#include "core/os/places.h"
#include "storage/profile/kept_file.h"

#include <map>

namespace champion::profile {

enum class ProfileId : std::uint16_t { first = 1 };

struct ProfileList {
    static constexpr int format_version = 1;
    static constexpr std::size_t most_profiles = 8;

    /// It always has the first. An empty name has a stand-in.
    std::map<ProfileId, std::string> names{{ProfileId::first, ""}};
    ProfileId last_used = ProfileId::first;

    bool operator==(const ProfileList&) const = default;
};

std::string to_json(const ProfileList& list);
Expected<ProfileList> parse_profile_list(std::string_view text);

/// `root` is the user's folders. Only the cache is shared.
os::UserFolders folders_of(ProfileId id, const os::UserFolders& root);

/// A damaged file is left where it is, and the profiles are then those that have folders.
ProfileList read_profile_list(const os::UserFolders& root);

/// Changes the list while no other window can, and returns what it then is.
Expected<ProfileList> edit_profile_list(const os::UserFolders& root,
                                        const std::function<void(ProfileList&)>& edit,
                                        const Warn& warn);

/// One that no profile has had, so that nobody inherits the folders of one that was removed.
ProfileId unused_profile_id(const ProfileList& list, const os::UserFolders& root);

/// Those of the profile that was used last, under the folders that the environment names.
os::UserFolders last_used_folders();

} // namespace champion::profile
