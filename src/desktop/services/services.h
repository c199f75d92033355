// Everything that one window works through, made and destroyed in the right order.
#pragma once

#include "desktop/services/course_host.h"
#include "desktop/services/match_host.h"
#include "desktop/services/picture_store.h"
#include "desktop/services/poster_store.h"
#include "desktop/services/settings_store.h"
#include "desktop/services/sound_player.h"
#include "desktop/services/speech.h"
#include "desktop/services/study_host.h"

namespace champion::services {

struct Services {
    explicit Services(const os::UserFolders& folders, std::string own_engine = "champion-engine")
        : folders(folders),
          own_engine(std::move(own_engine)),
          store(folders, notices.warner(phrase("Store", "Your games"))),
          settings(folders.config, writer, notices.warner(phrase("Store", "Your settings"))),
          host(store, this->own_engine, folders.cache / "endgames"),
          posters(folders.cache) {
        QObject::connect(&host, &MatchHost::rated, &settings, [this](play::RatedGame game) {
            settings.change([game](Settings& kept) { kept.rating = kept.rating.after(game); });
        });
    }

    /// Made when it is first wanted, since that reads the whole guide.
    CourseHost& course() {
        return course_host ? *course_host
                           : course_host.emplace(folders, writer, progress_warner(), own_engine);
    }

    StudyHost& study() {
        return study_host
                   ? *study_host
                   : study_host.emplace(folders, host, writer, progress_warner(), own_engine);
    }

    /// The program that the coach goes by. It is empty for `own_engine`, which also judges whenever
    /// it has been named on the command line.
    std::string judge() const {
        const std::string& chosen = settings.get().judge;
        const std::string program = chosen.empty() ? usual_judge : chosen;
        return own_engine != "champion-engine" || program == own_engine ? "" : program;
    }

    Warn progress_warner() { return notices.warner(phrase("Store", "Your progress")); }

    os::UserFolders folders;
    std::string own_engine;
    std::string usual_judge = os::usual_judge();
    Notices notices;
    GameStore store;
    Worker writer; ///< Writes settings, progress and exports. It finishes before `notices` goes.
    SettingsStore settings;
    MatchHost host;
    std::optional<CourseHost> course_host;
    std::optional<StudyHost> study_host;
    PosterStore posters;
    PictureStore pictures;
    SoundPlayer sound_player;
    Speech speech;
};

} // namespace champion::services
