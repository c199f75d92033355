// Runs a match in Qt's event loop: gives it events and the time, and carries out its effects.
#pragma once

#include "activities/play/match.h"
#include "core/base/heartbeat.h"
#include "desktop/services/game_store.h"
#include "desktop/services/search_router.h"
#include "desktop/services/worker.h"

namespace champion::services {

class MatchHost : public QObject {
    Q_OBJECT

public:
    /// `own_engine` is the program that plays unless the seating names another.
    MatchHost(GameStore& store, std::string own_engine, os::Path table_folder);
    ~MatchHost() override { stop_seeking_.request_stop(); }

    const play::Match& match() const { return match_; }

    void send(const play::Event& event);
    void begin(play::Record record);
    void notify(const play::Card& card);

    /// Keeps a game among the past games. `warn` is told if that fails.
    void archive(const play::effect::Archive& past, const Warn& warn);

    /// Saves once more. `done` is told why, if a game that was played is still not on the disk.
    void make_safe(const std::function<void(const Expected<void>&)>& done);

    /// Waits for the saves that have been asked for so far.
    void finish_saving() { autosaver_.finish(); }

signals:
    void changed();
    void began();
    void notified(const champion::play::Card& card);
    void rated(champion::play::RatedGame game);
    void typing_used();

    /// After `changed`, so that the sound can wait for the piece to land.
    void sounded(champion::sounds::Sound sound);

private:
    void carry_out(play::Effect& effect);
    void ask_coach(play::effect::AskCoach question);
    void watch_for_stops();
    void seek_mate(const play::effect::SeekMate& seek);

    GameStore& store_;
    Worker autosaver_; // It does nothing else, so that no move waits for its save.
    play::Match match_;
    SearchRouter searches_;
    std::string own_engine_;
    std::string judge_;
    std::unique_ptr<EngineLink> coach_;
    QTimer wake_;
    std::optional<Heartbeat> heartbeat_;
    std::stop_source stop_seeking_;
    std::optional<Worker> seeker_; // Made when it is first needed.
};

} // namespace champion::services
