// Sets the user's first rating from the games that they have imported, and gives them an opponent
// of that strength unless they have chosen another.
#pragma once

#include "desktop/services/games/library_host.h"
#include "desktop/services/match_host.h"
#include "desktop/services/settings_store.h"

namespace champion::services {

/// From now on, whenever the library changes and the rating is still open to an estimate.
void keep_rating_estimated(LibraryHost& library, SettingsStore& settings, MatchHost& play);

} // namespace champion::services
