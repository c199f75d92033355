// Reviews games of the library briskly in the background, one after another. Each review is stored
// as it is finished, so whatever stops this loses at most one game's work.
#pragma once

#include "activities/analyse/reviewer.h"
#include "desktop/services/games/game_source.h"
#include "desktop/services/games/library_host.h"
#include "desktop/services/review_pool.h"

namespace champion::services {

class BulkReviewer : public QObject {
    Q_OBJECT

public:
    BulkReviewer(const ActivityHost::Engines& engines, LibraryHost& library, Notices& notices);

    /// Those that have a review are passed over. `judge` is empty for our own engine.
    void start(LibraryHost::Games games, std::string judge);
    void stop();

    /// While it is held, its engine is ended, and the game that it was on waits.
    void hold(bool is_held);

    bool is_running() const { return is_running_; }
    std::size_t done() const { return done_; }
    std::size_t total() const { return queue_.size(); }

signals:
    void changed();

private:
    void take_next();
    void take_up(const library::StoredGame& stored);
    void keep_going();
    void finish(const Card& card);

    LibraryHost& library_;
    Notices& notices_;
    bool is_running_ = false;
    bool is_held_ = false;
    LibraryHost::Games queue_;
    std::size_t done_ = 0;
    std::optional<std::string> game_id_; // Of the one that is being reviewed.
    analyse::Effects effects_;
    analyse::Reviewer reviewer_{ReviewPool::usual_size(), effects_, coach::Thoroughness::brisk};
    ReviewPool pool_;
    Latest questions_;
};

} // namespace champion::services
