// What the hosts of the course and of the review have in common: a timer, those who can be asked
// about a position, and the effects that a task on the board can have.
#pragma once

#include "core/os/places.h"
#include "desktop/services/notices.h"
#include "desktop/services/search_router.h"

namespace champion::services {

class TaskHost : public QObject {
    Q_OBJECT

signals:
    void changed();
    void typing_used();
    void sounded(champion::sounds::Sound sound);
    void making_table(int done, int total);

protected:
    using News = std::variant<play::event::Wake, play::event::Notify, uci::Answer, uci::Fault>;

    TaskHost(const os::UserFolders& folders, Worker& writer, Warn warn, std::string own_engine);

    virtual void deliver(const News& news) = 0;

    void wake_at(std::optional<Instant> time);
    void carry_out(play::Effect& effect);

    /// Does it on the writing thread, and warns if it fails.
    void write(std::function<Expected<void>()> job);

    /// Of a fault in keeping the user's progress.
    const Warn& warner() const { return warn_; }

    const SearchRouter& searches() const { return searches_; }

private:
    Worker& writer_;
    Warn warn_;
    SearchRouter searches_;
    QTimer wake_;
};

} // namespace champion::services
