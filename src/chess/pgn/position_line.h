// A line that gives a position, as FEN or as an EPD record.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace champion::pgn {

struct PositionLine {
    std::string fen;
    std::string name;       ///< EPD's `id`.
    std::string operations; ///< EPD's others, as they were written.
    std::size_t length;     ///< Moves may follow a FEN on its line.
};

/// Reads a line that holds a position, sound or not, perhaps after a label such as "FEN:".
std::optional<PositionLine> parse_position_line(std::string_view line);

} // namespace champion::pgn
