// A file or a folder of games, read in the background. Only a line about each game is kept, so a
// million of them fit in memory, and the game that is chosen is read again.
#pragma once

#include "chess/pgn/identity.h"
#include "chess/pgn/reader.h"
#include "core/os/files.h"
#include "desktop/services/worker.h"

#include <atomic>
#include <deque>
#include <memory>

namespace champion::services {

/// Where games come from.
struct GameSource {
    enum class Kind : std::uint8_t { file, folder, text };

    Kind kind;
    os::Path path;
    std::string text;
    std::string encoding; ///< The one that the user named, if any.
};

struct GameSummary {
    std::string white;
    std::string black;
    std::string date;
    std::string event;
    std::string opening;
    Result result = Result::unfinished;
    std::uint32_t moves = 0;
    std::string fault; ///< Translated. Empty for a game that reads whole.
    std::uint32_t file = 0;
    std::int64_t number = 0;
};

struct FetchedGame {
    pgn::Reading reading;
    os::Path file; ///< Empty for pasted text.
    pgn::Identity identity;
};

class Collection : public QObject {
    Q_OBJECT

public:
    /// Starts to read at once.
    explicit Collection(GameSource source);
    ~Collection() override;

    const GameSource& source() const { return source_; }
    const std::deque<GameSummary>& games() const { return games_; }
    bool is_loading() const { return loading_; }

    /// From 0 to 1.
    double progress() const { return progress_; }

    /// Why there are no games, or no more.
    const std::optional<Message>& problem() const { return problem_; }

    /// Says that some letters may be wrong. Empty if there is no doubt.
    const Message& doubt() const { return doubt_; }

    /// Keeps the games that have been read so far.
    void stop_loading();

    /// Stops all work, and nothing more is fetched.
    void give_up();

    /// Stops loading, and is answered by `fetched`.
    void fetch(std::size_t index);
    std::optional<std::size_t> last_fetched() const { return last_fetched_; }
    bool is_alone_in_its_file(std::size_t index) const;

signals:
    void grew();
    void finished();
    void fetched(const champion::services::FetchedGame& game);

private:
    // On the worker's thread.
    void list_files();
    void load();
    Expected<pgn::Reader> open(std::size_t file, const std::shared_ptr<double>& progress) const;
    FetchedGame find(std::size_t file, std::int64_t number) const;
    void hand_over(std::vector<GameSummary> batch, double progress, const Message& doubt);

    const GameSource source_;
    std::vector<os::Path> files_; // Belongs to the worker, as does `first_`.
    std::optional<FetchedGame> first_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> closing_ = false;

    std::deque<GameSummary> games_;
    std::optional<std::size_t> last_fetched_;
    bool loading_ = true;
    double progress_ = 0;
    std::optional<Message> problem_;
    Message doubt_;
    Worker worker_;
};

} // namespace champion::services
