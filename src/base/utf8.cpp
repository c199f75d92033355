#include "base/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace champion {
namespace {

bool is_continuation(char c) {
    return (c & 0xc0) == 0x80;
}

} // namespace

Character first_character_of(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return {lead, 1};
    }
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) {
        return {};
    }
    char32_t code = lead & (0x7f >> length);
    for (const char c : text.substr(1, length - 1)) {
        if (!is_continuation(c)) {
            return {};
        }
        code = code << 6 | (c & 0x3f);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code < 0xe000;
    return code < smallest[length] || code > 0x10ffff || surrogate ? Character()
                                                                   : Character{code, length};
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>(0xff80 >> trailing | code >> (6 * trailing));
    for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (code >> shift & 0x3f));
    }
}

std::size_t count_characters(std::string_view text) {
    return text.size() - std::ranges::count_if(text, is_continuation);
}

} // namespace champion
