// The signals that would otherwise end the process on the spot.
#pragma once

#include <optional>

namespace champion::os {

/// Makes a write past the user's limit on file size fail, as one to a full disk does.
void survive_file_size_limit();

/// From now on SIGTERM, SIGHUP and SIGINT only make the descriptor that is returned readable, so
/// that an event loop can quit cleanly. A signal that was ignored, as under nohup, stays ignored.
/// There is none on Windows, which asks a window to quit with a message.
std::optional<int> catch_quit_signals();

} // namespace champion::os
