// A short game with one blunder, and a pretend engine that knows it.
#pragma once

#include "chess/rules/legal_moves.h"
#include "engines/uci/client.h"
#include "support/chess.h"

namespace champion::test {

inline constexpr std::string_view scholars_mate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#";

/// It sees any mate in one, holds that 3... g6 is the only defence, and calls all else level.
inline uci::Answer answer_on_scholars_mate(const uci::Request& request) {
    const Position& position = request.game.position();
    const Move first = legal_moves(position)[0];
    analysis::Info info{.variation = {first}};
    if (position.key() == after("e4 e5 Qh5 Nc6 Bc4").key()) {
        const bool is_barred = !request.limits.search_moves.empty();
        info = {.score = {.value = is_barred ? -900 : 0},
                .variation = line(is_barred ? "Nh6" : "g6 Qf3", position).moves()};
    }
    for (const Move move : legal_moves(position)) {
        if (is_checkmate(position.after(move))) {
            info = {.score = {analysis::Score::Unit::mate, 1}, .variation = {move}};
        }
    }
    return {request.ticket, info.variation.front(), info};
}

} // namespace champion::test
