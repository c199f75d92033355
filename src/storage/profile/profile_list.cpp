#include "storage/profile/profile_list.h"

#include "core/base/text.h"
#include "storage/profile/json_file.h"

namespace champion::profile {
namespace {

constexpr const char* others_folder = "profiles";

os::Path list_file(const os::UserFolders& root) {
    return root.config / "profiles.json";
}

ProfileId id_in(const Json& json) {
    if (!json.is_number_unsigned() || json == 0 || json > UINT16_MAX) {
        throw UnfitValue(json, phrase("Profiles", "a profile's number"));
    }
    return json.get<ProfileId>();
}

/// Every profile that has ever been used has such a folder.
ProfileList profiles_with_folders(const os::UserFolders& root) {
    ProfileList list;
    for (const os::Path& parent : {root.config, root.data}) {
        std::error_code none;
        for (const auto& entry :
             std::filesystem::directory_iterator(parent / others_folder, none)) {
            if (const auto number = parse_number<std::uint16_t>(entry.path().filename().string());
                number > 0) {
                list.names.emplace(ProfileId{*number}, "");
            }
        }
    }
    return list;
}

} // namespace

std::string to_json(const ProfileList& list) {
    Json profiles = Json::array();
    for (const auto& [id, name] : list.names) {
        profiles.push_back({{"id", id}, {"name", name}});
    }
    return text_of({{"version", ProfileList::format_version},
                    {"last_used", list.last_used},
                    {"profiles", profiles}});
}

Expected<ProfileList> parse_profile_list(std::string_view text) {
    ProfileList list;
    const auto read_names = [&](const Json& profiles) {
        for (const Json& each : profiles) {
            list.names[id_in(each.at("id"))] = each.value("name", "");
        }
    };
    const auto read =
        read_parts(text, {{"last_used", [&](const Json& json) { list.last_used = id_in(json); }},
                          {"profiles", read_names}});
    if (!read) {
        return failure(phrase("Profiles", "The list of profiles is damaged.") + read.error());
    }
    list.last_used = list.names.contains(list.last_used) ? list.last_used : ProfileId::first;
    return list;
}

os::UserFolders folders_of(ProfileId id, const os::UserFolders& root) {
    const os::Path own = os::Path(others_folder) / std::to_string(static_cast<int>(id));
    return id == ProfileId::first
               ? root
               : os::UserFolders{root.state / own, root.data / own, root.config / own, root.cache};
}

ProfileList read_profile_list(const os::UserFolders& root) {
    constexpr std::size_t largest = 1 << 20;
    const auto list = os::read_file(list_file(root), largest).and_then(parse_profile_list);
    return list ? *list : profiles_with_folders(root);
}

Expected<ProfileList> edit_profile_list(const os::UserFolders& root,
                                        const std::function<void(ProfileList&)>& edit,
                                        const Warn& warn) {
    ProfileList edited;
    const auto apply = [&](ProfileList list) {
        edit(list);
        return edited = std::move(list);
    };
    return KeptFile<ProfileList>(list_file(root), parse_profile_list, to_json)
        .update(apply, warn, profiles_with_folders(root))
        .map([&] { return edited; });
}

ProfileId unused_profile_id(const ProfileList& list, const os::UserFolders& root) {
    const ProfileId highest =
        std::max(list.names.rbegin()->first, profiles_with_folders(root).names.rbegin()->first);
    return static_cast<ProfileId>(static_cast<int>(highest) + 1);
}

os::UserFolders last_used_folders() {
    const auto root = os::UserFolders::from_environment();
    return folders_of(read_profile_list(root).last_used, root);
}

} // namespace champion::profile
