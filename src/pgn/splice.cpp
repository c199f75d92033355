#include "pgn/splice.h"

#include "base/text.h"
#include "base/utf8.h"
#include "pgn/reader.h"
#include "pgn/writer.h"

namespace champion::pgn {
namespace {

std::size_t offset_of(Place place, std::string_view text) {
    std::size_t offset = 0;
    for (std::int64_t line = 1; line < place.line; ++line) {
        offset = text.find('\n', offset) + 1;
    }
    for (std::int64_t column = 1; column < place.column && offset < text.size(); ++column) {
        offset += std::max<std::size_t>(first_character_of(text.substr(offset)).length, 1);
    }
    return offset;
}

/// How much of the text from one game's start to the next is the game itself. Any paragraphs after
/// that are the next one's title.
std::size_t length_of_game(std::string_view stretch, const std::string& written) {
    for (auto end = stretch.find("\n\n"); end != std::string_view::npos;
         end = stretch.find("\n\n", end + 2)) {
        const auto readings = read_all(std::string(stretch.substr(0, end)));
        if (!readings.front().fault && write_game(readings.front().game) == written) {
            return end;
        }
    }
    return stretch.size();
}

std::string joined(std::string_view before, const std::string& game, std::string_view after) {
    before = before.substr(0, before.find_last_not_of(" \t\n") + 1);
    after.remove_prefix(std::min(after.find_first_not_of('\n'), after.size()));
    return std::string(before).append(before.empty() ? "" : "\n\n").append(game).append(after);
}

} // namespace

Splice splice_game(const std::string& file, const std::optional<std::string>& earlier,
                   const std::string& game) {
    std::optional<Place> start;
    std::optional<Place> next_start;
    std::size_t others = 0;
    Reader reader(source_of_text(file));
    while (const auto reading = reader.next()) {
        if (earlier && !start && !reading->fault && write_game(reading->game) == *earlier) {
            start = reading->start;
        } else if (reading->number > 0) {
            ++others;
            next_start = start && !next_start ? reading->start : next_start;
        }
    }
    const std::string_view text = file;
    if (!start) {
        return {joined(text, game, ""), others};
    }
    const std::size_t from = offset_of(*start, text);
    const std::size_t to = next_start ? offset_of(*next_start, text) : text.size();
    const std::size_t length = length_of_game(text.substr(from, to - from), *earlier);
    return {joined(text.substr(0, from), game, text.substr(from + length)), others};
}

} // namespace champion::pgn
