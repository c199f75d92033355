#include "desktop/services/system_audio.h"

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTextToSpeech>

namespace champion::services {
namespace {

class QtSound final : public QObject {
public:
    QtSound(const QByteArray& samples, const QAudioFormat& format)
        : sink_(QMediaDevices::defaultAudioOutput(), format) {
        source_.setData(samples);
        source_.open(QIODevice::ReadOnly);
        sink_.start(&source_);
    }
    ~QtSound() override { sink_.stop(); }

private:
    QBuffer source_;
    QAudioSink sink_;
};

class QtVoice final : public SystemVoice {
public:
    explicit QtVoice(std::function<void()> on_silence) {
        QObject::connect(&speech_, &QTextToSpeech::stateChanged, &speech_, std::move(on_silence),
                         Qt::QueuedConnection);
    }

    bool is_ready() const override { return speech_.state() == QTextToSpeech::Ready; }
    void say(const QString& words) override { speech_.say(words); }

private:
    QTextToSpeech speech_;
};

} // namespace

std::unique_ptr<QObject> start_sound(const QByteArray& samples, int sample_rate) {
    if (QMediaDevices::audioOutputs().isEmpty()) {
        return nullptr;
    }
    QAudioFormat format;
    format.setSampleRate(sample_rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return std::make_unique<QtSound>(samples, format);
}

bool SystemVoice::is_available() {
    QStringList engines = QTextToSpeech::availableEngines();
    engines.removeAll("mock");
    return !engines.isEmpty();
}

std::unique_ptr<SystemVoice> SystemVoice::open(std::function<void()> on_silence) {
    return std::make_unique<QtVoice>(std::move(on_silence));
}

} // namespace champion::services
