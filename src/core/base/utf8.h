// The characters of UTF-8 text.
#pragma once

#include <string>
#include <string_view>

namespace champion {

struct Character {
    char32_t code = 0;
    std::size_t length = 0; ///< In bytes. Zero if they are not valid UTF-8.
};

/// The first character of text that is not empty.
Character first_character_of(std::string_view text);

std::size_t count_characters(std::string_view text);

/// With no capitals and no accents, for searching and sorting: "Müller" becomes "muller".
std::string folded(std::string_view text);

constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// Spaces of any width, breaking or not, beyond those of ASCII.
constexpr bool is_wide_space(char32_t code) {
    return code == 0x85 || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x2028 ||
           code == 0x2029 || code == 0x202f || code == 0x205f || code == 0x3000;
}

/// Marks that take no room: a soft hyphen, joiners, direction marks, variation selectors, a BOM.
constexpr bool is_invisible(char32_t code) {
    return code == 0xad || (code >= 0x200b && code <= 0x200f) ||
           (code >= 0x202a && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xfe0e || code == 0xfe0f || code == 0xfeff;
}

} // namespace champion
