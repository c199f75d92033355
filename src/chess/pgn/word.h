// The words of movetext. One word may hold several things: "12...Nf6?!+-" is a number, a move and
// two glyphs.
#pragma once

#include "chess/arbiter/ending.h"
#include "chess/game/tags.h"
#include "core/base/short_list.h"

#include <string_view>

namespace champion::pgn {

/// The length of the word that starts `text`. It runs on over the spaces in "e2 - e4" and "1 - 0".
std::size_t word_length(std::string_view text);

struct Word {
    std::optional<std::uint8_t> leading_glyph; ///< Such as "RR" or "⌓", which come before a move.
    std::optional<std::uint32_t> number;
    std::string_view move; ///< What is left when all else is taken away. It may be no move at all.
    ShortList<std::uint8_t, 2> glyphs;
    std::optional<Result> result;
};

/// In plain spelling, with no spaces.
std::string plain_word(std::string_view written);

/// `plain` has been through `plain_word`.
Word take_apart(std::string_view plain, bool follows_move = true);

std::optional<Result> parse_result(std::string_view plain);

/// The Result tag, if it says what PGN cannot: "0-0" for a double forfeit, say. Otherwise empty.
std::string_view irregular_result(const Tags& tags);

/// "N" after a move marks a novelty, and "D" asks for a diagram.
std::optional<std::uint8_t> glyph_for_letter(char letter);

/// The number of an annotation such as "!?" or "±".
std::optional<std::uint8_t> glyph_for(std::string_view symbol);

} // namespace champion::pgn
