#include "core/base/utf8.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace champion {
namespace {

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

} // namespace

Character first_character_of(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &code);
    return length > 0 ? Character{static_cast<char32_t>(code), static_cast<std::size_t>(length)}
                      : Character();
}

std::size_t count_characters(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

std::string folded(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                            UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(unsigned_bytes(text), std::ssize(text), &result, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

} // namespace champion
