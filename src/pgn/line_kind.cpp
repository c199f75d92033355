#include "pgn/line_kind.h"

#include "base/text.h"
#include "notation/move_sketch.h"
#include "notation/typography.h"
#include "pgn/word.h"

#include <fmt/format.h>

#include <span>

namespace champion::pgn {
namespace {

struct Census {
    int moves = 0;
    int others = 0;
    bool starts_with_number = false;
    bool starts_with_move = false;
    bool has_result = false;
};

/// Counts the kinds of word at the start of a line, up to its first comment.
Census take_census(std::string_view line) {
    const std::string plain =
        plain_spelling(line.substr(0, std::min<std::size_t>(line.find_first_of("{;"), 120)));
    Census census;
    std::string_view rest = trimmed(plain);
    for (bool first = true; !rest.empty(); first = false) {
        const std::size_t length = word_length(rest);
        std::string text(rest.substr(0, length));
        rest = trimmed(rest.substr(std::max<std::size_t>(length, 1)));
        std::erase(text, ' ');
        const Word word = take_apart(text);
        const bool marked = text.find('.') != std::string::npos || plain.find(')') < 5;
        census.starts_with_number |= first && word.number && marked;
        census.has_result |= word.result.has_value();
        // Pawn captures such as "de" and "ab" are also words, so alone they prove nothing.
        if (word.move.find_first_of("012345678Oo-") != std::string_view::npos &&
            is_shaped_like_a_move(word.move)) {
            census.starts_with_move |= census.moves + census.others == 0;
            ++census.moves;
        } else if (!word.move.empty()) {
            ++census.others;
        }
    }
    return census;
}

bool is_placement(std::string_view word) {
    const auto is_usual = [](char c) {
        return std::string_view("pnbrqkPNBRQK12345678/").find(c) != std::string_view::npos;
    };
    return std::ranges::count(word, '/') >= 5 &&
           std::ranges::count_if(word, is_usual) * 10 >= std::ssize(word) * 9 &&
           std::ranges::any_of(word, is_digit);
}

void read_operations(std::string_view text, PositionLine& position,
                     std::array<std::string, 2>& counters) {
    for (const std::string_view part : split(text, ';')) {
        const std::string_view operation = trimmed(part);
        const std::size_t space = std::min(operation.find(' '), operation.size());
        const std::string_view code = operation.substr(0, space);
        std::string operand(trimmed(operation.substr(space)));
        std::erase(operand, '"');
        if (code == "id") {
            position.name = operand;
        } else if (code == "hmvc" || code == "fmvn") {
            counters[code == "hmvc" ? 0 : 1] = operand;
        } else if (!operation.empty()) {
            position.operations +=
                fmt::format("{}{};", position.operations.empty() ? "" : " ", operation);
        }
    }
}

} // namespace

std::optional<std::size_t> find_moves(std::string_view line, bool after_tags) {
    if (line.starts_with("1.") && after_tags) {
        return 0;
    }
    const Census census = take_census(line);
    const bool only_marks = census.others == 0 && (census.starts_with_number || census.has_result);
    if ((census.moves > 0 && (census.starts_with_number || census.moves > 2 * census.others)) ||
        (census.starts_with_move && census.moves >= census.others) || (after_tags && only_marks) ||
        (census.starts_with_number && (after_tags || census.others == 0))) {
        // A heading such as "Moves:" may still stand before the first number.
        if (census.starts_with_number || census.starts_with_move || census.moves == 0) {
            return 0;
        }
    }
    for (auto at = line.find("1."); at != std::string_view::npos && at < 400;
         at = line.find("1.", at + 1)) {
        const Census tail =
            at > 0 && !is_digit(line[at - 1]) ? take_census(line.substr(at)) : Census();
        if (tail.starts_with_move && tail.others <= 1 && tail.moves >= (after_tags ? 1 : 3)) {
            return at;
        }
    }
    return census.moves > census.others ? std::optional<std::size_t>(0) : std::nullopt;
}

std::optional<PositionLine> parse_position_line(std::string_view line) {
    if (line.substr(0, 100).find('/') == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string plain = plain_spelling(line.substr(0, 4096));
    auto words = words_of(std::string_view(plain).substr(0, plain.find(';')));
    if (!words.empty() && (lower_case(words[0]) == "fen" || lower_case(words[0]) == "fen:")) {
        words.erase(words.begin());
    }
    if (words.empty() || !is_placement(words[0])) {
        return std::nullopt;
    }

    const auto is_move_number = [](std::string_view word) {
        return is_digit(word[0]) && word.find('.') != std::string_view::npos;
    };
    std::size_t fields = 1;
    while (fields < std::min<std::size_t>(words.size(), 6) && !is_move_number(words[fields]) &&
           (fields < 4 || !is_letter(words[fields][0]))) {
        ++fields;
    }
    PositionLine position{fmt::format("{}", fmt::join(std::span(words).first(fields), " "))};
    std::erase(position.fen, '"');
    const std::string_view rest(words[fields - 1].end(), plain.data() + plain.size());
    const bool moves_follow = fields < words.size() && plain == line.substr(0, 4096) &&
                              (is_move_number(words[fields]) || take_census(rest).starts_with_move);
    position.length = moves_follow ? plain.size() - rest.size() : line.size();
    if (!moves_follow) {
        std::array<std::string, 2> counters{"0", "1"};
        read_operations(rest, position, counters);
        position.fen += fields == 4 ? fmt::format(" {} {}", counters[0], counters[1]) : "";
    }
    return position;
}

} // namespace champion::pgn
