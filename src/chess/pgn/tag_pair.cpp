#include "chess/pgn/tag_pair.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

#include <array>

namespace champion::pgn {
namespace {

/// The usual spelling of a tag that we look up by name.
std::optional<std::string_view> well_known(std::string_view name) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "Variant",
         "WhiteElo", "BlackElo", "ECO", "TimeControl"});
    const auto* found = std::ranges::find_if(names, [&](std::string_view each) {
        return std::ranges::equal(each, name,
                                  [](char a, char b) { return to_lower(a) == to_lower(b); });
    });
    return found == names.end() ? std::nullopt : std::optional(*found);
}

std::size_t past_space(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const auto [code, length] =
            is_ascii(text[at]) ? Character{0, 1} : first_character_of(text.substr(at));
        if (!is_space(text[at]) && !is_wide_space(code) && !is_invisible(code)) {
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

std::size_t past_name(std::string_view text, std::size_t at) {
    while (at < text.size() &&
           (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_' || text[at] == '-')) {
        ++at;
    }
    return at;
}

/// The value that starts with the quotation mark at `at`, if one does.
std::optional<TagPair> parse_value(std::string_view text, std::size_t at) {
    const std::size_t start = at + quote_length(text, at);
    if (start == at) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(start);
    if (const std::size_t close = rest.find('"'); close != std::string_view::npos &&
                                                  rest.substr(close) == "\"]" &&
                                                  rest.find('\\') == std::string_view::npos) {
        return TagPair{{{}, std::string(rest.substr(0, close))}, text.size()};
    }
    auto pair = parse_quoted(text, start, true);
    return pair ? pair : parse_quoted(text, start, false); // As in "C:\games\"
}

/// A value that has lost one or both of its quotation marks.
std::optional<TagPair> parse_bare_value(std::string_view text, std::size_t at) {
    const std::size_t close = text.find(']', at);
    if (close == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t quote = quote_length(text, at);
    std::string_view value = trimmed(text.substr(at + quote, close - at - quote));
    value.remove_suffix(value.ends_with('"') && value.find('"') == value.size() - 1 ? 1 : 0);
    return TagPair{{{}, std::string(value)}, close + 1, quote > 0};
}

} // namespace

std::optional<TagPair> parse_tag_pair(std::string_view text) {
    const std::size_t name_start = past_space(text, 1);
    const std::size_t name_end = past_name(text, name_start);
    const std::string_view name = text.substr(name_start, name_end - name_start);
    if (name.empty()) {
        return std::nullopt;
    }
    const bool has_sign =
        name_end < text.size() && (text[name_end] == ':' || text[name_end] == '=');
    const std::size_t start = past_space(text, name_end + (has_sign ? 1 : 0));
    const auto usual = well_known(name);
    auto pair = parse_value(text, start);

    // [White Elo "2000"] must not become White's name.
    const std::size_t word_end = pair ? start : past_name(text, start);
    if (word_end > start) {
        if (auto longer = parse_value(text, past_space(text, word_end))) {
            longer->tag.name = std::string(name).append(text.substr(start, word_end - start));
            return longer;
        }
    }
    if (!pair && usual) {
        pair = parse_bare_value(text, start);
    }
    if (pair) {
        pair->tag.name = usual.value_or(name);
    }
    return pair;
}

} // namespace champion::pgn
