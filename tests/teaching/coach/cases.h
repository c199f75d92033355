// Moves with an engine's opinions of them, spelt out so that no search is needed.
#pragma once

#include "support/chess.h"
#include "teaching/coach/appraisal.h"

#include <gmock/gmock.h>

namespace champion::coach {

inline analysis::Score mate_in(int moves) {
    return {analysis::Score::Unit::mate, moves};
}

inline analysis::Score pawns(double count) {
    return {.value = static_cast<int>(100 * count)};
}

struct Opinion {
    analysis::Score score;
    std::string_view line;

    analysis::Info in(const Position& position) const {
        return {.score = score, .variation = test::line(line, position).moves()};
    }
};

/// An opinion on a side question: of the position that `way` leads to, where "--" is a pass.
struct Aside {
    std::string_view way;
    Opinion opinion;
};

/// The mover is the pupil. A side question is answered if an aside's first move is among those
/// asked about.
inline Appraisal verdict_on(const Line& game, std::string_view played, Opinion best, Opinion reply,
                            const std::vector<Aside>& asides = {}) {
    const Position& before = game.position();
    const Move move = test::move(before, played);
    std::vector<std::pair<Key, analysis::Info>> known;
    for (const auto& [way, opinion] : asides) {
        const Position there =
            way == "--" ? before.after_pass() : test::line(way, before).position();
        known.emplace_back(there.key(), opinion.in(there));
    }
    const Oracle oracle = [&](const Query& query) -> const analysis::Info* {
        const auto found = std::ranges::find_if(known, [&](const auto& each) {
            return each.first == query.game.position().key() &&
                   (query.among.empty() ||
                    std::ranges::count(query.among, each.second.variation[0]) > 0);
        });
        return found != known.end() ? &found->second : nullptr;
    };
    return appraise({game,
                     move,
                     best.in(before),
                     reply.in(before.after(move)),
                     {before.turn()},
                     false,
                     oracle});
}

inline std::string words_on(const Appraisal& appraisal) {
    return appraisal.remark.text.english();
}

inline Line from(std::string_view fen) {
    return Line(test::position(fen));
}

} // namespace champion::coach
