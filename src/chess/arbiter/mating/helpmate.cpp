// A best-first search. Greed alone would circle for ever in the first hollow that it found, so a
// move costs more each time that the search has already tried it with as many men on the board.

#include "chess/arbiter/mating/helpmate.h"

#include "chess/arbiter/mating/prospects.h"
#include "chess/arbiter/mating/remoteness.h"
#include "chess/rules/legal_moves.h"
#include "core/base/random.h"

#include <cmath>
#include <deque>
#include <queue>

namespace champion::mating {
namespace {

class HelpmateSearch {
public:
    HelpmateSearch(Color side, Bitboard scaffolds, Budget budget)
        : side_(side), budget_(std::move(budget)), remoteness_(side, scaffolds) {}

    MatingChance run(const Position& start) {
        seen_.insert(start.key());
        entered_.push_back({start, 0});
        for (Trail::Step step = Trail::start; !budget_.is_spent();) {
            if (const auto mate = expand(step)) {
                return {true, trail_.moves_to(trail_.extend(step, *mate))};
            }
            const auto next = enter_best();
            if (!next) {
                return {false, {}};
            }
            step = *next;
        }
        return {};
    }

private:
    struct Entered {
        Position position;
        int plies;
    };
    struct Candidate {
        int cost;
        int base; // Without the staleness, which grows while it waits.
        Trail::Step from;
        Move move;
        std::uint16_t habit;

        bool operator<(const Candidate& other) const { return cost > other.cost; }
    };

    /// The same for the same piece going to the same square, with as many men on the board.
    static std::uint16_t habit_of(const Position& position, Move move) {
        const Key arrival = zobrist.piece[position.at(move.from())][move.to()];
        return static_cast<std::uint16_t>(scramble(arrival + position.occupied().count()));
    }

    int staleness(std::uint16_t habit) const {
        return 12 * static_cast<int>(std::sqrt(2.0 * tries_[habit]));
    }

    /// Queues the moves from an entered position. Returns one that mates.
    std::optional<Move> expand(Trail::Step step) {
        const auto& [position, plies] = entered_[step];
        const MoveList moves = legal_moves(position);
        budget_.spend(moves.size() + 1);
        for (const Move move : moves) {
            const Position next = position.after(move);
            if (!seen_.insert(next.key())) {
                continue;
            }
            if (next.turn() != side_ && is_checkmate(next)) {
                return move;
            }
            const int base = 4 * remoteness_(next) + plies / 2;
            const std::uint16_t habit = habit_of(position, move);
            queue_.push({base + staleness(habit), base, step, move, habit});
        }
        return std::nullopt;
    }

    std::optional<Trail::Step> enter_best() {
        while (!queue_.empty()) {
            Candidate best = queue_.top();
            queue_.pop();
            if (const int cost = best.base + staleness(best.habit); cost > best.cost) {
                best.cost = cost;
                queue_.push(best);
                budget_.spend(1);
                continue;
            }
            const auto& [before, plies] = entered_[best.from];
            const Position next = before.after(best.move);
            if (!prospects_.ends_hope(before, next)) {
                ++tries_[best.habit];
                entered_.push_back({next, plies + 1});
                return trail_.extend(best.from, best.move);
            }
        }
        return std::nullopt;
    }

    Color side_;
    Budget budget_;
    Remoteness remoteness_;
    Prospects prospects_{side_, budget_};
    KeySet seen_;
    Trail trail_;
    std::deque<Entered> entered_; // By the steps of the trail.
    std::priority_queue<Candidate> queue_;
    std::vector<int> tries_ = std::vector<int>(1 << 16);
};

} // namespace

MatingChance seek_helpmate(const Position& start, Color side, Bitboard scaffolds, Budget budget) {
    return HelpmateSearch(side, scaffolds, std::move(budget)).run(start);
}

} // namespace champion::mating
