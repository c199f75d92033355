#include "activities/analyse/typing.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/word.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace champion::analyse {
namespace {

std::optional<Typing> read_word(const Position& position, std::string_view text) {
    Typing typing{GameTree(position)};
    const std::string plain = pgn::plain_word(text);
    if (const auto number =
            plain.starts_with('$') ? parse_number<std::uint8_t>(plain.substr(1)) : std::nullopt) {
        typing.glyphs = {*number};
        return typing;
    }
    const pgn::Word word = pgn::take_apart(plain);
    Glyphs glyphs(word.glyphs.begin(), word.glyphs.end());
    if (word.leading_glyph) {
        glyphs.push_back(*word.leading_glyph);
    }
    typing.result = word.result;
    if (word.move.empty()) {
        typing.glyphs = glyphs;
        return glyphs.empty() && !word.result ? std::nullopt : std::optional(typing);
    }
    const bool is_pass = word.move == "--" && !position.in_check();
    const auto move = is_pass
                          ? Move::pass()
                          : read_move(position, glyphs.empty() && !word.result ? text : word.move)
                                .value_or(Move());
    if (move == Move()) {
        return std::nullopt;
    }
    typing.moves.edit_notes(typing.moves.add(NodeId::root, move)).glyphs = glyphs;
    return typing;
}

std::string from_column(std::string_view text, std::int64_t column) {
    for (; column > 1 && !text.empty(); --column) {
        text.remove_prefix(std::max<std::size_t>(first_character_of(text).length, 1));
    }
    return std::string(text);
}

/// The PGN reader knows every way in which people write moves down.
Typing read_score_sheet(const Position& position, Variant variant, std::string text) {
    std::ranges::replace_if(text, is_space, ' ');
    const std::string tags = "[FEN \"" + to_fen(position) + "\"]\n" +
                             (variant == Variant::chess960 ? "[Variant \"Chess960\"]\n" : "");
    const std::vector<pgn::Reading> readings = pgn::read_all(tags + '\n' + text + '\n');
    const pgn::Reading& reading = readings.front();
    Typing typing{reading.game.tree.start().key() == position.key() ? reading.game.tree
                                                                    : GameTree(position)};
    if (reading.fault) {
        typing.fault = reading.fault->message;
        typing.rest = from_column(text, reading.fault->place.column);
    } else if (readings.size() > 1) {
        typing.fault = phrase("Analyse", "The rest looks like another game.");
        typing.rest = from_column(text, readings[1].start.column);
    } else if (reading.layout.has_result) {
        typing.result = reading.game.result;
    } else if (typing.moves == GameTree(typing.moves.start())) {
        typing.fault = phrase("Analyse", "There is no move in “%1”.").with(excerpt(text));
        typing.rest = text;
    }
    return typing;
}

} // namespace

std::optional<Typing> read_typing(const Position& position, Variant variant,
                                  std::string_view text) {
    text = trimmed(text);
    if (auto word = read_word(position, text);
        word || (words_of(text).size() <= 1 && !text.starts_with('{'))) {
        return word;
    }
    return read_score_sheet(position, variant, std::string(text));
}

} // namespace champion::analyse
