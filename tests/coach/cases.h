// Moves with an engine's opinions of them, spelt out so that no search is needed.
#pragma once

#include "coach/appraisal.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::coach {

inline uci::Score mate_in(int moves) {
    return {uci::Score::Unit::mate, moves};
}

inline uci::Score pawns(double count) {
    return {.value = static_cast<int>(100 * count)};
}

struct Opinion {
    uci::Score score;
    std::string_view line;

    uci::Info in(const Position& position) const {
        return {.score = score, .variation = test::line(line, position).moves()};
    }
};

/// The mover is the pupil.
inline Appraisal verdict_on(const Line& game, std::string_view played, Opinion best,
                            Opinion reply) {
    const Position& before = game.position();
    const Move move = test::move(before, played);
    return appraise({game, move, best.in(before), reply.in(before.after(move)), {before.turn()}});
}

inline Line from(std::string_view fen) {
    return Line(test::position(fen));
}

} // namespace champion::coach
