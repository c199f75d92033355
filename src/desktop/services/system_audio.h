// Sound and speech as each system has them: Qt's modules on Linux, and Windows's own calls there.
// Both can be slow to start, so neither is used on the window's thread.
#pragma once

#include <QObject>
#include <functional>
#include <memory>

namespace champion::services {

/// Starts to play 16-bit samples of one channel. The sound stops if what is returned is deleted.
/// It is null where there is no audio device.
std::unique_ptr<QObject> start_sound(const QByteArray& samples, int sample_rate);

class SystemVoice {
public:
    static bool is_available();

    /// `on_silence` is called from this thread's event loop after each thing that is said.
    static std::unique_ptr<SystemVoice> open(std::function<void()> on_silence);

    SystemVoice() = default;
    SystemVoice(const SystemVoice&) = delete;
    SystemVoice& operator=(const SystemVoice&) = delete;
    virtual ~SystemVoice() = default;

    virtual bool is_ready() const = 0;
    virtual void say(const QString& words) = 0;
};

} // namespace champion::services
