// Writes PGN in its export format, in UTF-8.
#pragma once

#include "chess/game/game.h"
#include "chess/notation/move_writer.h"

namespace champion::pgn {

/// Appends a game and the blank line after it. It is PGN only with the default `style`.
void append_game(std::string& text, const Game& game, MoveStyle style = {});

std::string write_game(const Game& game, MoveStyle style = {});

/// Whether the seven tags that PGN asks for are all written, or only those that the game has.
enum class Roster : std::uint8_t { complete, as_given };

// The two halves of a game. The moves end with the result, and with no line end.
void append_tags(std::string& text, const Game& game, Roster roster);
void append_moves(std::string& text, const Game& game, MoveStyle style = {});

/// PGN tells a comment before a move from one after the last only where a bracket comes between.
/// Anywhere else it starts with this.
inline constexpr std::string_view preface_command = "[%pre]";

/// PGN has no escape for a brace inside a comment, so these look-alikes stand in for them.
inline constexpr std::string_view quoted_opening_brace = "｛";
inline constexpr std::string_view quoted_closing_brace = "｝";

} // namespace champion::pgn
