// The look that the settings and the display come to together.
#pragma once

#include "desktop/services/picture_store.h"
#include "graphics/view/look.h"
#include "storage/profile/settings.h"

namespace champion::ui {

/// Sixteen bits a pixel or fewer, as on many remote desktops.
bool display_has_few_colours();

/// Without the user's picture.
view::Look look_of(const profile::Settings& settings);

/// With that picture, once it has been read.
view::Look look_in_force(const profile::Settings& settings, services::PictureStore& pictures);

} // namespace champion::ui
