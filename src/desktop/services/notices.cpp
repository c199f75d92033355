#include "desktop/services/notices.h"

namespace champion::services {

void Notices::post(Notice notice) {
    const auto old = std::ranges::find(notices_, notice.topic, &Notice::topic);
    if (notice.topic.empty() || old == notices_.end()) {
        notices_.push_back(std::move(notice));
    } else {
        *old = std::move(notice);
    }
    emit changed();
}

void Notices::withdraw(std::string_view topic) {
    if (std::erase_if(notices_, [&](const Notice& each) { return each.topic == topic; }) > 0) {
        emit changed();
    }
}

void Notices::warn(const Message& heading, const Message& why) {
    qWarning("%s", why.english().c_str());
    post({notice(heading, why, Card::Tone::warning), why.english()});
}

profile::Warn Notices::warner(const Message& heading) {
    return [this, heading](const Message& why) {
        QMetaObject::invokeMethod(this, [this, heading, why] { warn(heading, why); });
    };
}

void Notices::answer(const Button& button) {
    if (notices_.empty()) {
        return;
    }
    const Notice answered = std::move(notices_.back());
    notices_.pop_back();
    emit changed();
    if (button != CardButton::dismiss && answered.on_button) {
        answered.on_button();
    }
}

} // namespace champion::services
