#include "chess/pgn/position_line.h"

#include "chess/notation/typography.h"
#include "chess/pgn/line_kind.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

#include <algorithm>
#include <array>

namespace champion::pgn {
namespace {

bool is_placement(std::string_view word) {
    const auto is_usual = [](char c) {
        return std::string_view("pnbrqkPNBRQK12345678/").find(c) != std::string_view::npos;
    };
    return std::ranges::count(word, '/') >= 5 &&
           std::ranges::count_if(word, is_usual) * 10 >= std::ssize(word) * 9 &&
           std::ranges::any_of(word, is_digit);
}

/// Takes the next word, in plain spelling. Empty at the end, and at EPD's semicolon.
std::string take_field(std::string_view& text) {
    std::string field;
    while (!text.empty() && text.front() != ';' && field.size() < 200) {
        const auto [code, length] = first_character_of(text);
        const bool separates = is_space(text.front()) || is_wide_space(code) || code == '"' ||
                               code == ',' || code == '`' || code == ':';
        if (separates && !field.empty()) {
            break;
        }
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        field += separates ? "" : plain_spelling(character);
        text.remove_prefix(character.size());
    }
    return field;
}

/// Whether `field` is more of a FEN that has `count` fields so far.
bool continues_fen(std::string_view field, int count) {
    constexpr int fields_before_counters = 4;
    return !field.empty() && field.find('.') == std::string_view::npos &&
           (count < fields_before_counters || is_digit(field[0]) || field[0] == '-');
}

/// Takes the text up to the next semicolon that is not between quotes.
std::string_view take_operation(std::string_view& text) {
    std::size_t end = text.find_first_of(";\"");
    while (end < text.size() && text[end] == '"') {
        const std::size_t closing = text.find('"', end + 1);
        end = text.find_first_of(";\"", (closing == std::string_view::npos ? end : closing) + 1);
    }
    const std::string_view operation = text.substr(0, end);
    text.remove_prefix(std::min(operation.size() + 1, text.size()));
    return trimmed(operation);
}

/// Returns the two counters of a FEN, which EPD gives as operations.
std::string read_operations(std::string_view text, PositionLine& position) {
    std::array<std::string, 2> counters{"0", "1"};
    while (!text.empty()) {
        const std::string_view operation = take_operation(text);
        const std::size_t space = std::min(operation.find(' '), operation.size());
        const std::string_view code = operation.substr(0, space);
        std::string operand(trimmed(operation.substr(space)));
        std::erase(operand, '"');
        if (code == "id") {
            position.name = operand;
        } else if (code == "hmvc" || code == "fmvn") {
            counters[code == "hmvc" ? 0 : 1] = operand;
        } else if (std::ranges::any_of(operation, is_letter)) {
            position.operations.append(position.operations.empty() ? "" : " ");
            position.operations.append(operation).append(";");
        }
    }
    return ' ' + counters[0] + ' ' + counters[1];
}

} // namespace

std::optional<PositionLine> parse_position_line(std::string_view line) {
    constexpr int longest_label = 4;
    const std::string_view head =
        line.substr(0, std::min<std::size_t>(line.substr(0, 160).find('{'), 160));
    if (std::ranges::count(head, '/') < 5) {
        return std::nullopt;
    }
    std::string_view rest = line;
    std::string_view label;
    PositionLine position{take_field(rest)};
    for (int skipped = 0; !is_placement(position.fen); ++skipped) {
        if (skipped == longest_label) {
            return std::nullopt;
        }
        label = line.substr(0, line.size() - rest.size());
        position.fen = take_field(rest);
    }
    // A position that comes after a move is a remark about that move.
    if (find_moves(label, false)) {
        return std::nullopt;
    }

    int fields = 1;
    for (std::string_view ahead = rest; fields < 6; ++fields, rest = ahead) {
        const std::string field = take_field(ahead);
        if (!continues_fen(field, fields)) {
            break;
        }
        position.fen += ' ' + field;
    }

    // EPD's operations name moves too, but end in semicolons.
    const bool has_operations = rest.substr(0, rest.find('{')).find(';') != std::string_view::npos;
    const auto moves = find_moves(rest, false);
    if (moves && (!has_operations || mentions_move_from(rest.substr(0, 12), 1))) {
        position.length = line.size() - rest.size() + *moves;
    } else {
        const std::string counters = read_operations(rest, position);
        position.fen += fields == 4 ? counters : "";
        position.length = line.size();
    }
    return position;
}

} // namespace champion::pgn
