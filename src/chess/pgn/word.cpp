#include "chess/pgn/word.h"

#include "chess/notation/typography.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace champion::pgn {
namespace {

template <typename Meaning>
struct Spelling {
    std::string_view text;
    Meaning meaning;
};

// Where one ends with another, the longer comes first.
constexpr std::array<Spelling<Result>, 13> result_spellings{{
    {"1-0", Result::white_wins},
    {"0-1", Result::black_wins},
    {"1/2-1/2", Result::draw},
    {"*", Result::unfinished},
    {"1-O", Result::white_wins},
    {"O-1", Result::black_wins},
    {"1:0", Result::white_wins},
    {"0:1", Result::black_wins},
    {"1/2:1/2", Result::draw},
    {"0.5-0.5", Result::draw},
    {"0,5-0,5", Result::draw},
    {"=-=", Result::draw},
    {"1/2", Result::draw},
}};

constexpr std::array<Spelling<std::uint8_t>, 27> glyph_spellings{{
    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"□", 7},
    {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+=", 14},  {"=+", 15},  {"+-", 18},
    {"-+", 19},  {"=", 10},   {"∞", 13},   {"⩲", 14},   {"⩱", 15},   {"±", 16},   {"∓", 17},
    {"⨀", 22},   {"↑", 36},   {"⇆", 132},  {"∆", 140},  {"TN", 146}, {"inf", 13},
}};

// "With the idea", "aimed against", "better is", "worse is" and "the editor's remark".
constexpr std::array<Spelling<std::uint8_t>, 7> leading_glyph_spellings{{
    {"∆", 140},
    {"Δ", 140},
    {"∇", 141},
    {"⌓", 142},
    {"≥", 142},
    {"≤", 143},
    {"RR", 145},
}};

/// What scoresheets and books add, and the moves themselves already say.
bool is_filler(std::string_view word) {
    constexpr auto fillers = std::to_array<std::string_view>(
        {"e.p",       "ep",        "a.p",   "i.p",   "ch",     "check", "mate",
         "checkmate", "stalemate", "white", "black", "wins",   "and",   "resigns",
         "resign",    "resigned",  "draw",  "drawn", "agreed", "+",     "++",
         "#",         "-",         "/",     ":",     "(=)",    "•"});
    return word.size() < 10 && std::ranges::count(fillers, lower_case(word)) > 0;
}

/// Besides PGN's own punctuation, that of tables, quoted mail and Markdown.
bool ends_a_word(char c) {
    return c <= ' ' || std::string_view("{}();$[,|\"`>").find(c) != std::string_view::npos;
}

/// Whether a digit after `word` must be a number that has lost its space, as in "e52.Nf3".
bool is_whole_move(std::string_view word) {
    if (word.size() < 2) {
        return false;
    }
    const char last = word.back();
    const char before = word[word.size() - 2];
    return (is_digit(last) && is_lower(before)) || (is_upper(last) && before == '=') ||
           last == '+' || last == '#' || word.ends_with("O-O");
}

std::size_t unbroken_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        if (is_ascii(text[length])) {
            if (ends_a_word(text[length]) ||
                (is_digit(text[length]) && is_whole_move(text.substr(0, length)))) {
                break;
            }
            ++length;
        } else if (const auto [code, bytes] = first_character_of(text.substr(length));
                   !is_wide_space(code)) {
            length += std::max<std::size_t>(bytes, 1);
        } else {
            break;
        }
    }
    return length;
}

/// The length of a "(Q)", "(!)", "(12)" or "(1-0)", which is no variation, at the start of `text`.
std::size_t aside_length(std::string_view text) {
    const std::size_t close = text.starts_with('(') ? text.substr(0, 10).find(')') : 0;
    if (close == std::string_view::npos || close < 2) {
        return 0;
    }
    const std::string inside = plain_spelling(text.substr(1, close - 1));
    const bool is_aside = (inside.size() == 1 && is_letter(inside[0])) || glyph_for(inside) ||
                          parse_result(inside) || parse_number<std::uint32_t>(inside) > 0U;
    return is_aside ? close + 1 : 0;
}

/// Whether `next`, after one space, is more of `word`.
bool carries_on(std::string_view word, std::string_view next) {
    const auto is_link = [](std::string_view part) {
        const std::string plain = part.size() > 3 ? "" : plain_spelling(part);
        return plain == "-" || plain == "x" || plain == ":";
    };
    const std::size_t last_start = word.find_last_of(" .") + 1;
    const std::string_view last = word.substr(last_start);
    if (last.empty() || next.empty()) {
        return word.ends_with("e.") && next.starts_with("p.");
    }
    const std::string plain = last.size() > 3 ? "" : plain_spelling(last);
    const bool lone_piece = plain.size() == 1 && is_upper(plain[0]) && is_lower(next[0]);
    const bool promotes = last.ends_with('=') && next.size() <= 2 && is_upper(next[0]);
    return is_link(next) || (last_start > 0 && is_link(last)) || lone_piece || promotes;
}

/// Takes "12", "012" or "#12" off the front, with the marks that people put after a number.
std::optional<std::uint32_t> take_number(std::string_view& text) {
    std::string_view rest = text.substr(text.starts_with('#') ? 1 : 0);
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    const auto number = parse_number<std::uint32_t>(rest.substr(0, digits));
    if (number.value_or(0) == 0) { // Zeroes alone are castling.
        return std::nullopt;
    }
    rest.remove_prefix(std::min(rest.find_first_not_of('.', digits), rest.size()));
    for (const std::string_view mark : {"-", ":", "°", "º"}) {
        rest.remove_prefix(rest.starts_with(mark) && !rest.starts_with("--") ? mark.size() : 0);
    }
    text = rest;
    return number;
}

/// Without Markdown's stars, a full stop, or brackets round a number or a result.
std::string_view undecorated(std::string_view text) {
    text.remove_prefix(text.starts_with("**") ? 2 : 0);
    text.remove_suffix(text.ends_with("**") ? 2 : 0);
    text = text.substr(0, text.find_last_not_of('.') + 1);
    const bool bracketed = text.starts_with('(') && text.ends_with(')') && is_digit(text[1]);
    return bracketed ? text.substr(1, text.size() - 2) : text;
}

template <typename Meaning, std::size_t Size>
std::optional<Meaning> take_suffix(std::string_view& text,
                                   const std::array<Spelling<Meaning>, Size>& spellings) {
    for (const auto& [spelling, meaning] : spellings) {
        if (text.ends_with(spelling)) {
            text.remove_suffix(spelling.size());
            return meaning;
        }
    }
    return std::nullopt;
}

std::optional<std::uint8_t> take_leading_glyph(std::string_view& text) {
    for (const auto& [spelling, glyph] : leading_glyph_spellings) {
        if (!text.starts_with(spelling)) {
            continue;
        }
        const std::string_view rest = text.substr(spelling.size());
        const bool starts_a_longer_word = spelling == "RR" && !rest.empty() && is_letter(rest[0]);
        const bool may_follow_its_move = spelling == "∆" && rest.empty();
        if (!starts_a_longer_word && !may_follow_its_move) {
            text = rest;
            return glyph;
        }
    }
    return std::nullopt;
}

/// As in "Bc4N" or "e5!N", but not in "e8N", which is a promotion.
bool ends_in_novelty_sign(std::string_view word) {
    if (word.size() < 3 || !word.ends_with('N')) {
        return false;
    }
    const char before = word.end()[-2];
    const bool is_piece_move = is_upper(word[0]) && word[0] != 'P' && is_lower(word[1]);
    const bool is_promotion = (before == '1' || before == '8') && !is_piece_move;
    return (is_digit(before) && !is_promotion) || word.ends_with("-ON") ||
           std::string_view("!?+").find(before) != std::string_view::npos;
}

} // namespace

std::string plain_word(std::string_view written) {
    std::string plain = plain_spelling(written);
    std::erase(plain, ' ');
    return plain;
}

std::size_t word_length(std::string_view text) {
    std::size_t length = unbroken_length(text);
    if (const std::size_t aside = aside_length(text.substr(length)); aside > 0) {
        length += aside;
        length += unbroken_length(text.substr(length));
    }
    constexpr std::size_t longest_spaced_word = 24;
    while (length < longest_spaced_word && text.substr(length).starts_with(' ')) {
        const std::string_view rest = text.substr(length + 1);
        const std::string_view next = rest.substr(0, unbroken_length(rest));
        if (!carries_on(text.substr(0, length), next)) {
            break;
        }
        length += 1 + next.size();
    }
    return length;
}

Word take_apart(std::string_view plain, bool follows_move) {
    Word word;
    word.leading_glyph = take_leading_glyph(plain);
    const bool may_be_move_zero = plain.starts_with("0.");
    plain = undecorated(plain);
    word.result = take_suffix(plain, result_spellings);
    if (may_be_move_zero && !plain.empty()) {
        word.number = 0;
        plain.remove_prefix(1);
    } else {
        word.number = take_number(plain);
    }
    plain.remove_prefix(std::min(plain.find_first_not_of('.'), plain.size()));
    if (is_filler(plain)) {
        return word;
    }
    // After a number, a lone letter is a move that was cut short.
    const bool is_lone_letter = plain.size() == 1 && follows_move && !word.number;
    if (is_lone_letter || ends_in_novelty_sign(plain)) {
        if (const auto glyph = glyph_for_letter(plain.back())) {
            word.glyphs.push_back(*glyph);
            plain.remove_suffix(1);
        }
    }
    const bool bracketed = plain.size() > 2 && plain.ends_with(')') && !is_letter(plain.end()[-2]);
    plain.remove_suffix(bracketed ? 1 : 0);
    while (!word.glyphs.full()) {
        const auto glyph = take_suffix(plain, glyph_spellings);
        if (!glyph) {
            break;
        }
        word.glyphs.push_back(*glyph);
    }
    if (word.glyphs.full()) { // They were taken from the end.
        std::swap(word.glyphs[0], word.glyphs[1]);
    }
    word.move = plain.substr(0, plain.find_last_not_of(bracketed ? "(!?" : "!?") + 1);
    return word;
}

std::optional<Result> parse_result(std::string_view plain) {
    const auto result = take_suffix(plain, result_spellings);
    return plain.empty() ? result : std::nullopt;
}

std::string_view irregular_result(const Tags& tags) {
    const std::string_view tag = trimmed(tags.known("Result"));
    return tag.empty() || parse_result(plain_word(tag)) ? "" : tag;
}

std::optional<std::uint8_t> glyph_for_letter(char letter) {
    switch (letter) {
    case 'N': return 146;
    case 'D': return 201;
    default: return std::nullopt;
    }
}

std::optional<std::uint8_t> glyph_for(std::string_view symbol) {
    const auto glyph = take_suffix(symbol, glyph_spellings);
    return symbol.empty() ? glyph : std::nullopt;
}

} // namespace champion::pgn
