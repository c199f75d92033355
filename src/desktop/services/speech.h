// Speaks aloud where the system has a voice.
#pragma once

#include "desktop/services/worker.h"

#include <QStringList>
#include <memory>
#include <optional>

namespace champion::services {

class SystemVoice;

class Speech {
public:
    Speech();
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    static bool is_available();

    /// After whatever is being said. If much is waiting, the oldest is dropped.
    void say(const QString& words);

private:
    void say_next();

    // Used only on the worker's thread, since an engine can take long to start.
    std::unique_ptr<SystemVoice> voice_;
    QStringList waiting_;
    std::optional<Worker> worker_;
};

} // namespace champion::services
