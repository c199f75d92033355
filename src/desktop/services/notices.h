// What the program has to say that is about no place in particular, such as a damaged file. A
// notice stays until the user answers it or its sender withdraws it.
#pragma once

#include "activities/play/card.h"

#include <QObject>
#include <optional>

namespace champion::services {

struct Notice {
    play::Card card;
    std::string topic;              ///< If there is one, the notice replaces any other on it.
    std::function<void()> on_offer; ///< For the card's offer, other than to dismiss it.
    std::optional<double> progress; ///< From 0 to 1.
};

/// Tells the user of a fault. It may be called on any thread.
using Warn = std::function<void(const Message&)>;

class Notices : public QObject {
    Q_OBJECT

public:
    void post(Notice notice);
    void withdraw(std::string_view topic);

    /// The same warning twice is shown once.
    void warn(const Message& heading, const Message& why);
    Warn warner(const Message& heading);

    /// The latest, or null. Answering it uncovers the one before.
    const Notice* current() const { return notices_.empty() ? nullptr : &notices_.back(); }
    void answer(play::Offer offer);

signals:
    void changed();

private:
    std::vector<Notice> notices_;
};

} // namespace champion::services
