// Runs Train in Qt's event loop: its puzzles, what the user's games give it, and the file of what
// it remembers.
#pragma once

#include "activities/train/trainer.h"
#include "desktop/services/activity_host.h"
#include "desktop/services/repertoire_keeper.h"
#include "storage/profile/profile.h"
#include "storage/profile/puzzle_library.h"
#include "storage/profile/warn.h"

namespace champion::services {

class TrainHost : public ActivityHost {
    Q_OBJECT

public:
    TrainHost(const profile::Profile& profile, const Engines& engines, Worker& writer,
              LibraryHost& library, Notices& notices);
    ~TrainHost() override { cancel_import(); }

    const train::Trainer& trainer() const { return trainer_; }
    void send(const train::Event& event);

    /// While it is in view, it follows the library.
    void set_in_view(bool is_in_view);

    /// Whether the user's games have been looked through.
    bool has_material() const { return has_material_; }

    RepertoireKeeper& repertoires() { return repertoires_; }

    /// How it went is told on the card.
    void import_puzzles(const os::Path& file);
    void cancel_import() { stop_import_.request_stop(); }

    /// From 0 to 100, while there is an import.
    std::optional<int> import_progress() const { return import_progress_; }

signals:
    void lesson_wanted(const QString& id);
    void analysis_wanted(const champion::GameRef& game);

private:
    void deliver(const News& news) override;
    void fetch(const train::effect::FetchPuzzles& fetch);
    void fetch_material();
    void survey(Color side);
    void follow_library();
    void save();

    os::Path file_;
    Worker& writer_;
    profile::Warn warn_;
    train::Trainer trainer_;
    LibraryHost& library_;
    RepertoireKeeper repertoires_;
    bool is_in_view_ = false;
    bool has_material_ = false;
    QTimer library_rest_; // While reviews pour in, they are looked through only now and then.
    Latest materials_;
    profile::PuzzleLibrary puzzles_;
    std::optional<int> import_progress_;
    std::stop_source stop_import_;
    Worker fetcher_;
    Worker importer_;
};

} // namespace champion::services
