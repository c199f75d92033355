#include "chess/pgn/word_counts.h"

#include "chess/notation/move_sketch.h"
#include "chess/pgn/word.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

#include <utility>

namespace champion::pgn {
namespace {

Sighting::Kind kind_of_word(std::string_view word) {
    constexpr std::size_t longest_garbled_move = 7;
    const auto has_any = [&](std::string_view letters) {
        return word.find_first_of(letters) != std::string_view::npos;
    };
    // Pawn captures such as "de" and "ab" are also words, so alone they prove nothing. Nor does
    // a row of dashes, which may be a null move or an ornament.
    if (has_any("012345678Oo-") && !word.starts_with("---") && is_shaped_like_a_move(word)) {
        return Sighting::Kind::move;
    }
    const bool garbled = word.size() <= longest_garbled_move && is_digit(word.back()) &&
                         !is_digit(word.front()) && !is_digit(word.end()[-2]) &&
                         (has_any("-") || std::ranges::any_of(word, is_lower));
    return garbled ? Sighting::Kind::garbled : Sighting::Kind::other;
}

} // namespace

WordCounts take_census(std::string_view line, std::size_t most) {
    constexpr std::size_t enough_to_judge = 200;
    line = line.substr(0, enough_to_judge);
    line = line.substr(0, line.find('{'));

    WordCounts counts;
    std::uint32_t number = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size() && !counts.full() && counts.size() < most;) {
        const std::string_view rest = line.substr(at);
        const std::size_t length = is_space(rest.front()) ? 0 : word_length(rest);
        if (length == 0) {
            at += std::max<std::size_t>(first_character_of(rest).length, 1);
            continue;
        }
        const std::string plain = plain_word(rest.substr(0, length));
        const Word word = take_apart(plain);
        start = number == 0 || word.number ? at : start;
        number = word.number.value_or(number);
        if (!word.move.empty() || word.result) {
            counts.push_back({word.move.empty() ? Sighting::Kind::result : kind_of_word(word.move),
                              std::exchange(number, 0), start});
        }
        at += length;
    }
    return counts;
}

std::size_t count_of(Sighting::Kind kind, std::span<const Sighting> words) {
    return std::ranges::count(words, kind, &Sighting::kind);
}

} // namespace champion::pgn
