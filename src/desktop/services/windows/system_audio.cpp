#include "desktop/services/system_audio.h"

#include "core/os/windows/win32.h"

#include <mmsystem.h>
#include <sapi.h>

#include <QWinEventNotifier>

namespace champion::services {
namespace {

class WaveSound final : public QObject {
public:
    WaveSound(HWAVEOUT device, QByteArray samples) : device_(device), samples_(std::move(samples)) {
        header_.lpData = samples_.data();
        header_.dwBufferLength = static_cast<DWORD>(samples_.size());
        waveOutPrepareHeader(device_, &header_, sizeof(header_));
        waveOutWrite(device_, &header_, sizeof(header_));
    }

    ~WaveSound() override {
        waveOutReset(device_);
        waveOutUnprepareHeader(device_, &header_, sizeof(header_));
        waveOutClose(device_);
    }

private:
    HWAVEOUT device_;
    QByteArray samples_;
    WAVEHDR header_{};
};

/// The voice that the user has chosen in Windows's settings.
class SapiVoice final : public SystemVoice {
public:
    explicit SapiVoice(std::function<void()> on_silence) {
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice,
                                    reinterpret_cast<void**>(&voice_)))) {
            return;
        }
        // The event stays set during silence, so it is watched only while we speak.
        silence_.setHandle(voice_->SpeakCompleteEvent());
        QObject::connect(&silence_, &QWinEventNotifier::activated,
                         [this, on_silence = std::move(on_silence)] {
                             silence_.setEnabled(false);
                             on_silence();
                         });
    }

    ~SapiVoice() override {
        silence_.setEnabled(false);
        if (voice_ != nullptr) {
            voice_->Release();
        }
        CoUninitialize();
    }

    bool is_ready() const override { return voice_ != nullptr && !silence_.isEnabled(); }

    void say(const QString& words) override {
        voice_->Speak(words.toStdWString().c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr);
        silence_.setEnabled(true);
    }

private:
    ISpVoice* voice_ = nullptr;
    QWinEventNotifier silence_;
};

} // namespace

std::unique_ptr<QObject> start_sound(const QByteArray& samples, int sample_rate) {
    constexpr WORD bytes_in_a_sample = 2;
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 1,
                              .nSamplesPerSec = static_cast<DWORD>(sample_rate),
                              .nAvgBytesPerSec =
                                  static_cast<DWORD>(sample_rate * bytes_in_a_sample),
                              .nBlockAlign = bytes_in_a_sample,
                              .wBitsPerSample = 8 * bytes_in_a_sample};
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
        return nullptr;
    }
    return std::make_unique<WaveSound>(device, samples);
}

/// Every Windows comes with a voice.
bool SystemVoice::is_available() {
    return true;
}

std::unique_ptr<SystemVoice> SystemVoice::open(std::function<void()> on_silence) {
    return std::make_unique<SapiVoice>(std::move(on_silence));
}

} // namespace champion::services
