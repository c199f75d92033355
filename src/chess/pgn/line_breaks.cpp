#include "chess/pgn/line_breaks.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace champion::pgn {
namespace {

// Programs that wrap their lines do so between these columns.
constexpr std::size_t narrowest_margin = 60;
constexpr std::size_t widest_margin = 100;

std::string_view first_word_of(std::string_view line) {
    line = trimmed(line);
    return line.substr(0, line.find(' '));
}

/// "-", "*", "•", "1)" or "a)".
bool starts_list_item(std::string_view line) {
    const std::string_view word = first_word_of(line);
    return word == "-" || word == "*" || word == "•" || word == "–" ||
           (word.size() == 2 && word[1] == ')' && (is_digit(word[0]) || is_lower(word[0])));
}

/// Inside a command such as "[%clk 0:03:00]".
bool ends_inside_command(std::string_view line) {
    const std::size_t bracket = line.find_last_of("[]");
    return bracket != std::string_view::npos && line.substr(bracket).starts_with("[%");
}

} // namespace

bool is_meant_break(std::string_view line, std::string_view next) {
    if (line.ends_with(forced_break) || trimmed(line).empty() || trimmed(next).empty()) {
        return true;
    }
    if (ends_inside_command(line)) {
        return false;
    }
    const bool next_word_would_fit = line.size() + first_word_of(next).size() < narrowest_margin;
    const bool is_unwrapped = line.size() > widest_margin && count_characters(line) > widest_margin;
    const bool may_precede_item =
        starts_list_item(line) ||
        std::string_view(".:;!?").find(trimmed(line).back()) != std::string_view::npos;
    return next_word_would_fit || is_unwrapped || (may_precede_item && starts_list_item(next));
}

} // namespace champion::pgn
