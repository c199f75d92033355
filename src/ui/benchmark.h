// Times the real window: its first frame, a drag and an orbit.
#pragma once

#include "ui/launch.h"

namespace champion::ui {

/// One line of JSON. It runs in folders of its own, so the user's game and settings play no part.
std::string run_benchmark(const Launch& launch, std::optional<QSize> size);

} // namespace champion::ui
