// The settings in force. Each change is announced at once and saved in the background.
#pragma once

#include "os/files.h"
#include "platform/settings.h"
#include "platform/worker.h"

#include <functional>

namespace champion::platform {

/// The defaults if there is no file yet.
Expected<Settings> read_settings(const os::Path& folder);

class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// A damaged file is kept aside, and the defaults are used.
    SettingsStore(const os::Path& folder, Worker& writer);

    const Settings& get() const { return settings_; }
    void change(const std::function<void(Settings&)>& edit);

    /// What went wrong in loading, if anything.
    const std::optional<Message>& problem() const { return problem_; }

signals:
    void changed();
    void not_saved(const champion::Message& why);

private:
    os::Path file_;
    Worker& writer_;
    Settings settings_;
    std::optional<Message> problem_;
    bool last_save_failed_ = false;
};

} // namespace champion::platform
