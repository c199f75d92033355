#include "desktop/services/sound_player.h"

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>
#include <map>

namespace champion::services {

/// Each sound gets a stream of its own, which ends with it: they can overlap, and silence is free.
class SoundPlayer::Voices : public QObject {
public:
    void play(Sound sound) {
        if (QMediaDevices::audioOutputs().isEmpty()) {
            return;
        }
        QAudioFormat format;
        format.setSampleRate(sounds::sample_rate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);

        auto* sink = new QAudioSink(format, this);
        auto* source = new QBuffer(sink);
        source->setData(samples_of(sound));
        source->open(QIODevice::ReadOnly);
        sink->start(source);
        const auto length = format.durationForBytes(static_cast<qint32>(source->size())) / 1000;
        QTimer::singleShot(std::chrono::milliseconds(length + 500), sink, [sink] {
            sink->stop();
            sink->deleteLater();
        });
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
