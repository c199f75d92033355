// What the program has to say that is about no place in particular, such as a damaged file. A
// notice stays until the user answers it or its sender withdraws it.
#pragma once

#include "activities/common/card.h"
#include "storage/profile/warn.h"

#include <QObject>
#include <optional>

namespace champion::services {

struct Notice {
    Card card;
    std::string topic;               ///< If there is one, the notice replaces any other on it.
    std::function<void()> on_button; ///< For the card's offer, other than to dismiss it.
    std::optional<double> progress;  ///< From 0 to 1.
};

class Notices : public QObject {
    Q_OBJECT

public:
    /// In passing, on the card of the place that is showing.
    void tell(const Card& card) { emit told(card); }

    void post(Notice notice);
    void withdraw(std::string_view topic);

    /// The same warning twice is shown once.
    void warn(const Message& heading, const Message& why);
    profile::Warn warner(const Message& heading);

    /// The latest, or null. Answering it uncovers the one before.
    const Notice* current() const { return notices_.empty() ? nullptr : &notices_.back(); }
    void answer(const Button& button);

signals:
    void changed();
    void told(const champion::Card& card);

private:
    std::vector<Notice> notices_;
};

} // namespace champion::services
