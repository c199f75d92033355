#include "chess/arbiter/mating/exhaustion.h"

#include "chess/arbiter/mating/prospects.h"
#include "chess/rules/legal_moves.h"

#include <deque>

namespace champion::mating {

MatingChance try_every_line(const Position& start, Color side, Budget budget) {
    // A frontier this wide belongs to a game too open to exhaust, and takes 35 MB.
    constexpr std::size_t widest_frontier = 200'000;
    struct Waiting {
        Position position;
        Trail::Step step;
    };
    std::deque<Waiting> frontier{{start, Trail::start}};
    Trail trail;
    KeySet seen;
    Prospects prospects(side, budget);
    seen.insert(start.key());
    for (; !frontier.empty(); frontier.pop_front()) {
        if (budget.is_spent() || frontier.size() > widest_frontier) {
            return {};
        }
        const auto& [position, step] = frontier.front();
        const MoveList moves = legal_moves(position);
        budget.spend(moves.size() + 1);
        for (const Move move : moves) {
            seen.prefetch(position.rough_key_after(move));
        }
        for (const Move move : moves) {
            const Position next = position.after(move);
            if (!seen.insert(next.key())) {
                continue;
            }
            if (next.turn() != side && is_checkmate(next)) {
                return {true, trail.moves_to(trail.extend(step, move))};
            }
            if (!prospects.ends_hope(position, next)) {
                frontier.push_back({next, trail.extend(step, move)});
            }
        }
    }
    return {false, {}};
}

} // namespace champion::mating
