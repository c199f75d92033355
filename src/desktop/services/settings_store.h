// The settings in force. Each change is announced at once and saved in the background. Only what
// was changed here is written, so that two windows do not undo each other's choices.
#pragma once

#include "desktop/services/kept_file.h"
#include "desktop/services/settings.h"
#include "desktop/services/worker.h"

#include <functional>

namespace champion::services {

/// The defaults if there is no file yet. A damaged one is left where it is.
Expected<Settings> read_settings(const os::Path& folder);

class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// A damaged file is kept aside, and the defaults are used.
    SettingsStore(const os::Path& folder, Worker& writer, Warn warn);

    const Settings& get() const { return settings_; }
    void change(const std::function<void(Settings&)>& edit);

signals:
    void changed();

private:
    KeptFile<Settings> file_;
    Worker& writer_;
    Warn warn_;
    Settings settings_;
    std::shared_ptr<Settings> last_saved_; // Belongs to the writer, which may outlive this.
    bool last_save_failed_ = false;
};

} // namespace champion::services
