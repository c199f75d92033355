#include "desktop/services/sound_player.h"

#include "desktop/services/system_audio.h"

#include <QTimer>
#include <map>

namespace champion::services {

/// Each sound gets a stream of its own, which ends with it: they can overlap, and silence is free.
class SoundPlayer::Voices : public QObject {
public:
    void play(Sound sound) {
        const QByteArray& samples = samples_of(sound);
        if (QObject* stream = start_sound(samples, sounds::sample_rate).release()) {
            const std::chrono::milliseconds length(samples.size() / 2 * 1000 / sounds::sample_rate);
            constexpr std::chrono::milliseconds latency(500);
            stream->setParent(this);
            QTimer::singleShot(length + latency, stream, &QObject::deleteLater);
        }
    }

private:
    const QByteArray& samples_of(Sound sound) {
        QByteArray& bytes = samples_[sound];
        if (bytes.isEmpty()) {
            const std::vector<std::int16_t> samples = sounds::synthesise(sound);
            bytes.append(reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples));
        }
        return bytes;
    }

    std::map<Sound, QByteArray> samples_;
};

SoundPlayer::SoundPlayer() = default;

SoundPlayer::~SoundPlayer() {
    worker_.post([this] { voices_.reset(); });
}

void SoundPlayer::play(Sound sound) {
    worker_.post([this, sound] {
        if (!voices_) {
            voices_ = std::make_unique<Voices>();
        }
        voices_->play(sound);
    });
}

} // namespace champion::services
