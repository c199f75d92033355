// Saves games into the user's files, and remembers which file the present one belongs to.
#pragma once

#include "desktop/services/game_file.h"
#include "desktop/services/services.h"
#include "desktop/ui/files/file_chooser.h"

namespace champion::ui {

/// Where a game is kept.
struct Origin {
    os::Path file;
    std::string encoding;
    std::optional<pgn::Identity> identity; ///< Empty if saving is to add the game to the file.
    bool is_history = false;               ///< It was over when it was opened.
};

class GameSaver : public QObject {
    Q_OBJECT

public:
    GameSaver(services::Services& services, const FileChooser& chooser, QWidget& window);

    /// A save that is under way has a few seconds to finish, and is then cancelled.
    ~GameSaver() override;

    /// For the game that has just begun.
    void set_origin(const std::optional<Origin>& origin);

    void save();
    void save_as();

    /// Saves something else than the present game, whose file stays what it was.
    void save_copy(const QString& title, const Game& game);

    /// Calls `done` once every save that has been asked for is over.
    void when_idle(const std::function<void()>& done);

    /// How many saves have failed or been cancelled.
    int failures() const { return failures_; }

    /// Empty if the game has none.
    QString file_name() const;

signals:
    void file_changed();

private:
    struct Job {
        Game game;
        std::shared_ptr<Origin> origin; // Once it is in a job, its identity is the worker's.
        bool replaces_file = false;
        bool may_lose_characters = false;
        std::optional<std::uint64_t> for_game; // The game whose file this becomes.
    };
    using Outcome = Expected<services::SavedGame, services::SaveError>;

    void choose_file(const QString& title, const Job& job);
    void save_to(const os::Path& file, Job job);
    void start(const Job& job);
    Outcome carry_out(const Job& job, const std::stop_token& stop);
    void show_progress(const os::Path& file, double share);
    void conclude(const Job& job, const Outcome& outcome);
    void ask_what_next(const Job& job, const services::SaveError& error);

    services::Services& services_;
    const FileChooser& chooser_;
    QWidget& window_;
    std::shared_ptr<Origin> origin_;
    std::uint64_t games_begun_ = 0;
    int failures_ = 0;
    std::stop_source stop_;
    services::Worker worker_;
};

} // namespace champion::ui
