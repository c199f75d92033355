// Saves games into the user's files, and remembers in each document which file it belongs to.
#pragma once

#include "desktop/services/game_file.h"
#include "desktop/services/notices.h"
#include "desktop/services/worker.h"
#include "desktop/ui/files/document.h"
#include "desktop/ui/files/file_chooser.h"

namespace champion::ui {

class GameSaver : public QObject {
    Q_OBJECT

public:
    /// Windows take turns to save, by the file `lock`.
    GameSaver(services::Notices& notices, os::Path lock, const FileChooser& chooser,
              QWidget& window);

    /// A save that is under way has a few seconds to finish, and is then cancelled.
    ~GameSaver() override;

    void save(Document& document);
    void save_as(Document& document);

    /// Saves something else than a document's game, whose file stays what it was.
    void save_copy(const QString& title, const Game& game);

    /// Calls `done` once every save that has been asked for is over.
    void when_idle(const std::function<void()>& done);

    bool is_busy() const { return under_way_ > 0; }

    /// How many saves have failed or been cancelled.
    int failures() const { return failures_; }

signals:
    void file_changed();

private:
    struct Job {
        Game game;
        std::shared_ptr<Origin> origin; // Once it is in a job, its identity is the worker's.
        bool replaces_file = false;
        bool may_lose_characters = false;
        Document* document = nullptr; // The one whose file this becomes,
        std::uint64_t edition = 0;    // if it still holds the same game.

        bool is_current() const { return document != nullptr && document->edition == edition; }
    };
    using Outcome = Expected<services::SavedGame, services::SaveError>;

    void choose_file(const QString& title, const Job& job);
    void save_to(const os::Path& file, Job job);
    void start(const Job& job);
    Outcome carry_out(const Job& job, const std::stop_token& stop);
    void show_progress(const os::Path& file, double share);
    void conclude(const Job& job, const Outcome& outcome);
    void ask_what_next(const Job& job, const services::SaveError& error);

    services::Notices& notices_;
    os::Path lock_;
    const FileChooser& chooser_;
    QWidget& window_;
    int under_way_ = 0;
    int failures_ = 0;
    std::stop_source stop_;
    services::Worker worker_;
};

} // namespace champion::ui
