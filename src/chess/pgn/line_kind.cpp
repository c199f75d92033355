#include "chess/pgn/line_kind.h"

#include "chess/pgn/word_counts.h"
#include "core/base/text.h"

namespace champion::pgn {
namespace {

using Sighted = Sighting::Kind;

bool starts_as_moves(std::string_view line, const WordCounts& words, bool inside_game) {
    if (words.empty()) { // A number or a comment may have a line to itself.
        return inside_game || (line.starts_with("1.") && line.size() > 3 && !is_digit(line[2]));
    }
    const bool numbered = words[0].number > 0;
    const std::size_t others = count_of(Sighted::other, words);
    switch (words[0].kind) {
    case Sighted::move: return inside_game || numbered || 2 * others <= words.size();
    case Sighted::garbled: return inside_game || numbered;
    case Sighted::result: return inside_game && others == 0;
    case Sighted::other:
        return inside_game && (line.find('{') != std::string_view::npos ||
                               line.starts_with(std::to_string(words[0].number) + '.'));
    }
    return false;
}

/// Whether `words` are the moves that `label` introduces, and not part of a title such as
/// "The Sicilian, 1. e4 c5".
bool follow_a_label(std::string_view label, std::span<const Sighting> words, bool inside_game) {
    const bool announced = trimmed(label).ends_with(':');
    const std::size_t moves = count_of(Sighted::move, words);
    if (words[0].kind == Sighted::result) {
        return inside_game && announced && words.size() == 1;
    }
    if (words[0].number == 1 && words.size() >= 3 && count_of(Sighted::move, words.first(3)) == 3) {
        return !trimmed(label).ends_with('(');
    }
    if (words[0].kind != Sighted::move || 4 * count_of(Sighted::other, words) > moves) {
        return false;
    }
    if (words[0].number == 1) {
        return inside_game || announced;
    }
    const bool names_moves = lower_case(trimmed(label)).ends_with("moves");
    return words[0].number == 0 && (names_moves || (announced && moves >= 2));
}

} // namespace

std::optional<std::size_t> find_moves(std::string_view line, bool inside_game) {
    // Nearly always the first word settles it.
    if (const WordCounts first = take_census(line, 1);
        !first.empty() && first[0].kind == Sighted::move && (inside_game || first[0].number > 0)) {
        return 0;
    }
    const WordCounts counts = take_census(line);
    if (starts_as_moves(line, counts, inside_game)) {
        return 0;
    }
    for (std::span<const Sighting> words = counts; !words.empty(); words = words.subspan(1)) {
        if (follow_a_label(line.substr(0, words[0].offset), words, inside_game)) {
            return words[0].offset;
        }
    }
    const bool mostly_moves = 3 * count_of(Sighted::move, counts) > 2 * counts.size();
    return mostly_moves ? std::optional<std::size_t>(0) : std::nullopt;
}

bool mentions_move_from(std::string_view line, std::uint32_t number) {
    return std::ranges::any_of(take_census(line), [&](const Sighting& word) {
        return word.kind == Sighted::move && word.number > 0 && word.number >= number;
    });
}

bool semicolon_separates(std::string_view rest, bool glued) {
    const WordCounts words = take_census(rest);
    if (words.empty() || words[0].kind == Sighted::other ||
        2 * count_of(Sighted::other, words) >= words.size()) {
        return false;
    }
    // A semicolon after a space is PGN's own comment, unless it goes on like a list.
    return glued || count_of(Sighted::result, words) > 0 ||
           (count_of(Sighted::other, words) == 0 && rest.find(';', 1) != std::string_view::npos);
}

} // namespace champion::pgn
