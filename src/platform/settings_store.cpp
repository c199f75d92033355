#include "platform/settings_store.h"

#include "platform/json_file.h"

namespace champion::platform {
namespace {

constexpr const char* settings_name = "settings.json";

/// Another window may have rated more games, or been given an engine, since the file was read.
Expected<void> write_settings(const os::Path& file, Settings settings) {
    const Settings other = read_settings(file.parent_path()).value_or(Settings());
    if (other.rating.games > settings.rating.games) {
        settings.rating = other.rating;
    }
    for (const std::string& engine : other.engines) {
        if (std::ranges::count(settings.engines, engine) == 0) {
            settings.engines.push_back(engine);
        }
    }
    return os::replace_file(file, to_json(settings));
}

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
        problem_ =
            loaded.error() + set_aside(file_) + phrase("Settings", "The defaults are in use.");
    }
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) {
        return;
    }
    writer_.post([file = file_, settings = settings_] { return write_settings(file, settings); },
                 [this](const Expected<void>& saved) {
                     if (!std::exchange(last_save_failed_, !saved) && !saved) {
                         emit not_saved(saved.error());
                     }
                 });
    emit changed();
}

} // namespace champion::platform
