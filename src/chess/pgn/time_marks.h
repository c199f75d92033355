// The [%clk 1:23:45] and [%emt 0:00:07.2] commands inside comments.
#pragma once

#include "chess/game/game_tree.h"

namespace champion::pgn {

/// Adds another part to a comment, with one space between.
void append_spaced(std::string& text, std::string_view more);

/// H:MM:SS, with a fraction only if there is one.
std::string write_time(Duration time);

/// Also reads MM:SS and plain seconds.
std::optional<Duration> parse_time(std::string_view text);

/// Moves the times in `comment` into `notes`, and returns the rest of it.
std::string take_time_marks(std::string_view comment, Notes& notes);

/// The commands for the times in `notes`, then its comment.
std::string comment_with_time_marks(const Notes& notes);

} // namespace champion::pgn
