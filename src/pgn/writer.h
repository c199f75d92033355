// Writes PGN in its export format, in UTF-8.
#pragma once

#include "game/game.h"
#include "notation/move_writer.h"

namespace champion::pgn {

/// Appends a game and the blank line after it. It is PGN only with the default `style`.
void append_game(std::string& text, const Game& game, MoveStyle style = {});

std::string write_game(const Game& game, MoveStyle style = {});

/// PGN has no escape for a brace inside a comment, so these look-alikes stand in for them.
inline constexpr std::string_view quoted_opening_brace = "｛";
inline constexpr std::string_view quoted_closing_brace = "｝";

} // namespace champion::pgn
