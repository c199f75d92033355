#include "desktop/services/speech.h"

#include "desktop/services/system_audio.h"

namespace champion::services {

Speech::Speech() = default;

Speech::~Speech() {
    if (worker_) {
        worker_->post([this] { voice_.reset(); });
    }
}

bool Speech::is_available() {
    return SystemVoice::is_available();
}

void Speech::say(const QString& words) {
    constexpr qsizetype most_waiting = 3;
    (worker_ ? *worker_ : worker_.emplace()).post([this, words] {
        if (!voice_) {
            voice_ = SystemVoice::open([this] { say_next(); });
        }
        waiting_.append(words);
        if (waiting_.size() > most_waiting) {
            waiting_.removeFirst();
        }
        say_next();
    });
}

void Speech::say_next() {
    if (voice_->is_ready() && !waiting_.isEmpty()) {
        voice_->say(waiting_.takeFirst());
    }
}

} // namespace champion::services
