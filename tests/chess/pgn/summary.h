// What the reader makes of a text, in a form that a test can state in one line.
#pragma once

#include "chess/pgn/reader.h"

#include <initializer_list>

namespace champion::pgn {

/// Each game's main line in SAN and its result, or "LINE:COLUMN message", with " | " between games.
std::string summary_of(std::string text);

void expect_all_read_as(std::string_view summary, std::initializer_list<std::string> texts);

/// Throws unless the text is exactly one sound game.
Game only_game_in(const std::string& text);

} // namespace champion::pgn
