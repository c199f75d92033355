// Which line breaks in a comment were meant by its author, and which are only where a program's
// margin fell. The reader and the writer share this rule, so a comment comes back as it was.
#pragma once

#include <string_view>

namespace champion::pgn {

/// As in Markdown, a line that ends with this always ends there.
inline constexpr std::string_view forced_break = "  ";

/// `line` and `next` are whole lines of the file, with any moves that are on them.
bool is_meant_break(std::string_view line, std::string_view next);

} // namespace champion::pgn
