#include "desktop/services/profile_keeper.h"

#include "storage/profile/settings_file.h"

namespace champion::services {

using profile::ProfileId;
using profile::ProfileList;

ProfileKeeper::ProfileKeeper(os::UserFolders root, profile::Warn warn)
    : root_(std::move(root)),
      warn_(std::move(warn)),
      list_(profile::read_profile_list(root_)),
      current_(list_.last_used) {}

Message ProfileKeeper::name_of(ProfileId id) const {
    const auto found = list_.names.find(id);
    return found != list_.names.end() && !found->second.empty()
               ? Message::verbatim(found->second)
               : phrase("Profiles", "Player %1").with(static_cast<int>(id));
}

void ProfileKeeper::add(const std::string& name, const profile::Settings& settings) {
    const auto change = [name, settings, root = root_, warn = warn_](ProfileList& list) {
        list.last_used = unused_profile_id(list, root);
        list.names[list.last_used] = name;
        const os::Path folder = folders_of(list.last_used, root).config;
        os::make_private_folders(folder);
        os::replace_file(profile::settings_file(folder), to_json(settings)).or_else(warn);
    };
    edit(change, true);
}

void ProfileKeeper::rename(const std::string& name) {
    edit([name, id = current_](ProfileList& list) { list.names[id] = name; });
}

void ProfileKeeper::remove(ProfileId id) {
    edit(
        [id](ProfileList& list) {
            list.names.erase(id);
            list.last_used = list.last_used == id ? ProfileId::first : list.last_used;
        },
        id == current_);
}

void ProfileKeeper::switch_to(ProfileId id) {
    if (id != current_) {
        edit([id](ProfileList& list) { list.last_used = id; }, true);
    }
}

void ProfileKeeper::switch_to_backup(const os::Path& archive) {
    restoration_ = profile::backup_job(folders(), archive);
    edit([id = current_](ProfileList& list) { list.last_used = id; }, true);
}

void ProfileKeeper::stay() {
    restoration_.reset();
    if (std::exchange(is_switching_, false)) {
        edit([id = current_, name = name_of(current_).english()](ProfileList& list) {
            list.names.emplace(id, name);
            list.last_used = id;
        });
    }
}

void ProfileKeeper::edit(const std::function<void(ProfileList&)>& change, bool switches) {
    Worker& writer = writer_ ? *writer_ : writer_.emplace();
    writer.post([root = root_, change,
                 warn = warn_] { return profile::edit_profile_list(root, change, warn); },
                [this, switches](const Expected<ProfileList>& list) {
                    if (!list) {
                        restoration_.reset();
                        warn_(list.error());
                        return;
                    }
                    list_ = *list;
                    emit changed();
                    if (switches) {
                        is_switching_ = true;
                        emit switched();
                    }
                });
}

} // namespace champion::services
