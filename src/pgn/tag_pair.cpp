#include "pgn/tag_pair.h"

#include "base/text.h"
#include "base/utf8.h"

#include <array>

namespace champion::pgn {
namespace {

/// The usual spelling of a tag that we look up by name.
std::optional<std::string_view> well_known(std::string_view name) {
    constexpr std::array<std::string_view, 10> names{
        "Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "Variant"};
    const auto* found = std::ranges::find_if(names, [&](std::string_view each) {
        return std::ranges::equal(each, name, {}, to_lower, to_lower);
    });
    return found == names.end() ? std::nullopt : std::optional(*found);
}

std::size_t past_space(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const auto [code, length] = first_character_of(text.substr(at));
        if (!is_space(text[at]) && !is_wide_space(code)) {
            break;
        }
        at += length;
    }
    return at;
}

/// The bytes in the quotation mark at `at`, or 0 if there is none.
std::size_t quote_length(std::string_view text, std::size_t at) {
    if (at >= text.size() || is_ascii(text[at])) {
        return at < text.size() && (text[at] == '"' || text[at] == '\'') ? 1 : 0;
    }
    const auto [code, length] = first_character_of(text.substr(at));
    return std::u32string_view(U"“”„‟«»‘’″").find(code) != std::u32string_view::npos ? length : 0;
}

/// The value ends at the first quotation mark that has a bracket, or nothing, after it.
std::optional<TagPair> parse_quoted(std::string_view text, std::size_t start, bool with_escapes) {
    const bool straight = text[start - 1] == '"';
    std::string value;
    std::size_t copied = start;
    for (std::size_t at = start; at < text.size(); ++at) {
        if (with_escapes && text[at] == '\\' && at + 1 < text.size() &&
            (text[at + 1] == '"' || text[at + 1] == '\\')) {
            value += text.substr(copied, at - copied);
            copied = ++at;
        } else if (const std::size_t quote = quote_length(text, at); quote > 0) {
            const std::size_t next = past_space(text, at + quote);
            const bool other_kind = straight && text[at] != '"';
            const bool closes = next == text.size() ||
                                (text[next] == ']' &&
                                 (!other_kind || text.find('"', next) == std::string_view::npos));
            if (closes) {
                value += text.substr(copied, at - copied);
                return TagPair{{{}, std::move(value)}, std::min(next + 1, text.size())};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<TagPair> parse_tag_pair(std::string_view text) {
    const std::size_t name_start = past_space(text, 1);
    std::size_t name_end = name_start;
    while (name_end < text.size() && (is_letter(text[name_end]) || is_digit(text[name_end]) ||
                                      text[name_end] == '_' || text[name_end] == '-')) {
        ++name_end;
    }
    const std::string_view name = text.substr(name_start, name_end - name_start);
    const auto usual = well_known(name);
    const std::size_t start = past_space(text, name_end);
    const std::size_t quote = quote_length(text, start);

    std::optional<TagPair> pair;
    if (!name.empty() && quote > 0) {
        pair = parse_quoted(text, start + quote, true);
        pair =
            pair ? std::move(pair) : parse_quoted(text, start + quote, false); // As in "C:\games\"
    }
    if (const std::size_t close = pair || !usual ? std::string_view::npos : text.find(']');
        close != std::string_view::npos && close >= start + quote) {
        const std::string_view value = text.substr(start + quote, close - start - quote);
        pair = TagPair{{{}, std::string(trimmed(value))}, close + 1};
    }
    if (pair) {
        pair->tag.name = usual.value_or(name);
    }
    return pair;
}

} // namespace champion::pgn
