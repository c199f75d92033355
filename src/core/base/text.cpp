#include "core/base/text.h"

#include <algorithm>

namespace champion {

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), to_lower);
    return result;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    const auto* start = std::ranges::find_if_not(text, is_space);
    while (start != text.end()) {
        const auto* stop = std::find_if(start, text.end(), is_space);
        words.emplace_back(start, stop);
        start = std::find_if_not(stop, text.end(), is_space);
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    const auto continues_character = [](char c) { return (c & 0xc0) == 0x80; };
    while (length > 0 && length < text.size() && continues_character(text[length])) {
        --length;
    }
    std::string result(text.substr(0, length));
    std::ranges::replace_if(result, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return length < text.size() ? result + "..." : result;
}

} // namespace champion
