// What every activity needs of Qt's event loop: a timer, those who can be asked about a position,
// and the effects that anything on the board can have.
#pragma once

#include "activities/common/input.h"
#include "desktop/services/search_router.h"

#include <QTimer>

namespace champion::services {

class ActivityHost : public QObject {
    Q_OBJECT

public:
    /// Who can be asked about a position.
    struct Engines {
        EngineRoster& roster;
        os::Path table_folder;
    };

signals:
    void changed();
    void typing_used();

    /// After `changed`, so that the sound can wait for the piece to land.
    void sounded(champion::Sound sound);
    void making_table(int done, int total);

protected:
    using News = std::variant<input::Wake, uci::Answer, uci::Fault>;

    explicit ActivityHost(const Engines& engines);

    virtual void deliver(const News& news) = 0;

    void wake_at(std::optional<Instant> time);
    void carry_out(output::Effect effect);

    SearchRouter& searches() { return searches_; }

private:
    SearchRouter searches_;
    QTimer wake_;
};

} // namespace champion::services
