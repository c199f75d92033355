#include "platform/settings_store.h"

namespace champion::platform {
namespace {

constexpr const char* settings_name = "settings.json";

} // namespace

Expected<Settings> read_settings(const os::Path& folder) {
    constexpr std::size_t largest = 1 << 20;
    if (std::error_code unknown; !std::filesystem::exists(folder / settings_name, unknown)) {
        return Settings();
    }
    return os::read_file(folder / settings_name, largest).and_then(parse_settings);
}

SettingsStore::SettingsStore(const os::Path& folder, Worker& writer)
    : file_(folder / settings_name), writer_(writer) {
    if (auto loaded = read_settings(folder)) {
        settings_ = std::move(*loaded);
    } else {
        problem_ = phrase("Settings", "%1 The defaults are in use, and the file is kept as %2.")
                       .with(loaded.error(), os::keep_aside(file_).value_or(file_).string());
    }
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) {
        return;
    }
    writer_.post([file = file_, text = to_json(settings_)] { return os::replace_file(file, text); },
                 [this](const Expected<void>& saved) {
                     if (!std::exchange(last_save_failed_, !saved) && !saved) {
                         emit not_saved(saved.error());
                     }
                 });
    emit changed();
}

} // namespace champion::platform
