// Runs a match in Qt's event loop: gives it events and the time, and carries out its effects.
#pragma once

#include "activities/play/match.h"
#include "core/base/heartbeat.h"
#include "desktop/services/activity_host.h"
#include "desktop/services/worker.h"
#include "storage/profile/game_store.h"

namespace champion::services {

class MatchHost : public ActivityHost {
    Q_OBJECT

public:
    MatchHost(profile::GameStore& store, const Engines& engines);
    ~MatchHost() override { stop_seeking_.request_stop(); }

    const play::Match& match() const { return match_; }

    void send(const play::Event& event);
    void begin(play::Record record);

    /// Keeps a game among the past games. `warn` is told if that fails.
    void archive(const play::effect::Archive& past, const profile::Warn& warn);

    /// Saves once more. `done` is told why, if a game that was played is still not on the disk.
    void make_safe(const std::function<void(const Expected<void>&)>& done);

    /// The thread on which the store may be used.
    Worker& autosaver() { return autosaver_; }

    /// Waits for the saves that have been asked for so far.
    void finish_saving() { autosaver_.finish(); }

signals:
    void began();

    /// A game that was being played has come to its result.
    void ended();
    void rated(champion::RatedGame game);

private:
    void deliver(const News& news) override;
    void carry_out(play::Effect& effect);
    void ask_coach(play::effect::AskCoach question);
    void watch_for_stops();
    void seek_mate(const play::effect::SeekMate& seek);

    profile::GameStore& store_;
    Worker autosaver_; // It writes only single games, so that no move waits for a long job.
    play::Match match_;
    EngineRoster& roster_;
    std::string judge_;
    std::unique_ptr<EngineLink> coach_;
    std::optional<Heartbeat> heartbeat_;
    std::stop_source stop_seeking_;
    std::optional<Worker> seeker_; // Made when it is first needed.
};

} // namespace champion::services
