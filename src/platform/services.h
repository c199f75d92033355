// Everything that one window works through, made and destroyed in the right order.
#pragma once

#include "platform/course_host.h"
#include "platform/match_host.h"
#include "platform/picture_store.h"
#include "platform/poster_store.h"
#include "platform/settings_store.h"
#include "platform/speaker.h"
#include "platform/study_host.h"
#include "platform/voice.h"

namespace champion::platform {

struct Services {
    explicit Services(const os::UserFolders& folders, std::string own_engine = "champion-engine")
        : folders(folders),
          own_engine(std::move(own_engine)),
          store(folders),
          settings(folders.config, writer),
          host(store, writer, this->own_engine, folders.cache / "endgames"),
          posters(folders.cache) {
        QObject::connect(&host, &MatchHost::rated, &settings, [this](play::RatedGame game) {
            settings.change([game](Settings& kept) { kept.rating = kept.rating.after(game); });
        });
    }

    /// Made when it is first wanted, since that reads the whole guide.
    CourseHost& course() {
        return course_host ? *course_host : course_host.emplace(folders, writer, own_engine);
    }

    StudyHost& study() {
        return study_host ? *study_host : study_host.emplace(folders, store, writer, own_engine);
    }

    os::UserFolders folders;
    std::string own_engine;
    GameStore store;
    Worker writer; ///< Writes games, settings and progress. It finishes before `store` goes.
    SettingsStore settings;
    MatchHost host;
    std::optional<CourseHost> course_host;
    std::optional<StudyHost> study_host;
    PosterStore posters;
    PictureStore pictures;
    Speaker speaker;
    Voice voice;
};

} // namespace champion::platform
