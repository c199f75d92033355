// Times the real window: its first frame, a drag and an orbit.
#pragma once

#include "desktop/ui/shell/launch.h"

#include <nlohmann/json_fwd.hpp>

namespace champion::ui {

// Each gives the median and the 99th percentile of its frames' times. It fails if a frame changed
// no pixel.
Expected<nlohmann::ordered_json> time_drag(BoardWidget& board);
Expected<nlohmann::ordered_json> time_orbit(BoardWidget& board);

/// One line of JSON. It runs in folders of its own, so the user's game and settings play no part.
Expected<std::string> run_benchmark(const Launch& launch, std::optional<QSize> size);

} // namespace champion::ui
