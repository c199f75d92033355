// Everything that one window works through, made and destroyed in the right order.
#pragma once

#include "platform/match_host.h"
#include "platform/picture_store.h"
#include "platform/poster_store.h"
#include "platform/settings_store.h"
#include "platform/speaker.h"
#include "platform/voice.h"

namespace champion::platform {

struct Services {
    explicit Services(const os::UserFolders& folders, std::string own_engine = "champion-engine")
        : store(folders),
          settings(folders.config, writer),
          host(store, writer, std::move(own_engine)),
          posters(folders.cache) {}

    GameStore store;
    Worker writer; ///< The one thread that writes files. It finishes before `store` goes.
    SettingsStore settings;
    MatchHost host;
    PosterStore posters;
    PictureStore pictures;
    Speaker speaker;
    Voice voice;
};

} // namespace champion::platform
