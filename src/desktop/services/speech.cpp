#include "desktop/services/speech.h"

#include <QTextToSpeech>

namespace champion::services {

Speech::Speech() = default;

Speech::~Speech() {
    if (worker_) {
        worker_->post([this] { speech_.reset(); });
    }
}

bool Speech::is_available() {
    QStringList engines = QTextToSpeech::availableEngines();
    engines.removeAll("mock");
    return !engines.isEmpty();
}

void Speech::say(const QString& words) {
    constexpr qsizetype most_waiting = 3;
    (worker_ ? *worker_ : worker_.emplace()).post([this, words] {
        if (!speech_) {
            speech_ = std::make_unique<QTextToSpeech>();
            QObject::connect(
                speech_.get(), &QTextToSpeech::stateChanged, speech_.get(), [this] { say_next(); },
                Qt::QueuedConnection);
        }
        waiting_.append(words);
        if (waiting_.size() > most_waiting) {
            waiting_.removeFirst();
        }
        say_next();
    });
}

void Speech::say_next() {
    if (speech_->state() == QTextToSpeech::Ready && !waiting_.isEmpty()) {
        speech_->say(waiting_.takeFirst());
    }
}

} // namespace champion::services
