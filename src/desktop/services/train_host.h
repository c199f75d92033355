// Runs Train in Qt's event loop: its puzzles, and the file of what it remembers.
#pragma once

#include "activities/train/trainer.h"
#include "desktop/services/activity_host.h"
#include "storage/profile/profile.h"
#include "storage/profile/puzzle_library.h"
#include "storage/profile/warn.h"

namespace champion::services {

class TrainHost : public ActivityHost {
public:
    TrainHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
              profile::Warn warn);
    ~TrainHost() override { cancel_import(); }

    const train::Trainer& trainer() const { return trainer_; }
    void send(const train::Event& event);

    /// How it went is told on the card.
    void import_puzzles(const os::Path& file);
    void cancel_import() { stop_import_.request_stop(); }

    /// From 0 to 100, while there is an import.
    std::optional<int> import_progress() const { return import_progress_; }

private:
    void deliver(const News& news) override;
    void fetch(const train::effect::FetchPuzzles& fetch);
    void save();

    os::Path file_;
    Worker& writer_;
    profile::Warn warn_;
    train::Trainer trainer_;
    profile::PuzzleLibrary library_;
    std::optional<int> import_progress_;
    std::stop_source stop_import_;
    Worker fetcher_;
    Worker importer_;
};

} // namespace champion::services
