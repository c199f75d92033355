// Everything that one window works through, made and destroyed in the right order. Only the shell
// knows it whole, and hands each widget what that needs.
#pragma once

#include "desktop/services/analyse_host.h"
#include "desktop/services/course_host.h"
#include "desktop/services/games/bulk_reviewer.h"
#include "desktop/services/games/games_host.h"
#include "desktop/services/match_host.h"
#include "desktop/services/notes_keeper.h"
#include "desktop/services/notices.h"
#include "desktop/services/path_host.h"
#include "desktop/services/picture_store.h"
#include "desktop/services/poster_store.h"
#include "desktop/services/profile_keeper.h"
#include "desktop/services/settings_store.h"
#include "desktop/services/sound_player.h"
#include "desktop/services/speech.h"
#include "desktop/services/train_host.h"

namespace champion::services {

struct Services {
    /// It works for the profile that was used last under `root`.
    explicit Services(const os::UserFolders& root, std::string own_engine = own_engine_name);

    // Each is made when it is first wanted. The course reads the whole guide.
    CourseHost& course();
    PathHost& path();
    TrainHost& train();
    AnalyseHost& analyse();
    BulkReviewer& bulk_reviewer();

    /// Gives Analyse the stored review of its game, if there is one.
    void recall_review();

    /// The user's choices, as the activities take them.
    input::Prefer preferences() const;

    Notices notices;
    ProfileKeeper profiles;
    os::UserFolders folders;
    profile::Profile profile;

    std::string usual_judge; ///< As the settings would name it.
    profile::GameStore store;
    Worker writer; ///< Writes settings, progress and exports, and prints. It ends before `notices`
                   ///< goes.
    SettingsStore settings;
    EngineRoster roster;
    ActivityHost::Engines engines;
    MatchHost host;
    NotesKeeper notes;
    LibraryHost library;
    LibraryJobs library_jobs;
    GamesHost games;
    PosterStore posters;
    PictureStore pictures;
    SoundPlayer sound_player;
    Speech speech;

private:
    void offer_for_training(const analyse::effect::KeepReview& game);
    profile::Warn progress_warner() { return notices.warner(phrase("Store", "Your progress")); }

    std::optional<CourseHost> course_;
    std::optional<PathHost> path_;
    std::optional<TrainHost> train_;
    std::optional<AnalyseHost> analyse_;
    std::optional<BulkReviewer> bulk_reviewer_;
};

} // namespace champion::services
