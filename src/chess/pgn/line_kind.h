// Telling moves from the titles and prose around them. When in doubt a line counts as moves,
// because a word that is not a move is then reported, while prose is skipped in silence.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace champion::pgn {

/// Where the moves start in a line that might be prose. Empty if it is.
std::optional<std::size_t> find_moves(std::string_view line, bool inside_game);

/// Whether prose names a move with that number or a later one.
bool mentions_move_from(std::string_view line, std::uint32_t number);

/// Whether the semicolon that starts `rest` separates moves, as in a list or a spreadsheet, and
/// does not start a comment. It is `glued` if no space comes before it.
bool semicolon_separates(std::string_view rest, bool glued);

} // namespace champion::pgn
