// One game as it was written: cut into tags and tokens, but not yet played on a board.
#pragma once

#include "chess/game/game.h"
#include "chess/pgn/fault.h"
#include "chess/pgn/layout.h"

namespace champion::pgn {

struct Token {
    enum class Kind : std::uint8_t {
        move,
        number,
        comment,
        glyph,
        leading_glyph, ///< It is about the move that follows.
        open,
        close,
        prose,
    };

    /// A part of `RawGame::text`.
    struct Span {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };

    Kind kind;

    /// Of a number or a glyph. Of a move such as "N e5": the glyph that its letter may stand for.
    std::uint32_t value = 0;
    Span plain;   ///< Of a move: in ASCII. Of a comment: with its spacing made even.
    Span written; ///< To quote in a message.
    TextPosition place;
};

struct RawGame {
    Tags tags;
    std::vector<Token> tokens;
    std::string text;
    std::optional<Result> result;
    std::size_t moves = 0;
    std::size_t comments = 0;
    bool has_odd_spelling = false; ///< Whether any move is not plain SAN or coordinates.
    GameLayout layout;
    TextPosition start;
    TextPosition result_place;
    TextPosition fen_place;
    TextPosition variant_place;

    /// Found while cutting. The tokens stop there.
    std::optional<Fault> fault;

    std::string_view operator[](Token::Span span) const {
        return {text.data() + span.start, span.length};
    }

    Token::Span keep(std::string_view more) {
        text += more;
        return {static_cast<std::uint32_t>(text.size() - more.size()),
                static_cast<std::uint32_t>(more.size())};
    }
};

} // namespace champion::pgn
