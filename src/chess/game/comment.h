// A comment holds words for people, and commands such as [%eval 0.3] for programs. These read and
// change one part of it, and leave the rest alone.
//
//     words_in("Sharp. [%cal Ge2e4]");            // "Sharp."
//     with_words("Sharp. [%cal Ge2e4]", "Risky"); // "Risky [%cal Ge2e4]"
#pragma once

#include "chess/game/game_tree.h"
#include "chess/game/marks.h"

namespace champion {

std::string words_in(std::string_view comment);

/// `words` are spaced as they would be when read back from a file, and can never become a command.
std::string with_words(std::string_view comment, std::string_view words);

/// The arrows and rings of [%cal Ge2e4,Rd1h5] and [%csl Yd4].
std::vector<Arrow> drawings_in(std::string_view comment);
std::string with_drawings(std::string_view comment, std::span<const Arrow> drawings);

/// By the glyph for that, or by the "[#]" that ChessBase writes.
bool wants_diagram(const Notes& notes);
void set_diagram(Notes& notes, bool is_wanted);

} // namespace champion
