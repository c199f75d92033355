#include "engines/engine/search/mating_line.h"

#include "chess/rules/legal_moves.h"

#include <algorithm>
#include <set>

namespace champion::engine {
namespace {

class Tracker {
public:
    Tracker(const TranspositionTable& table, std::vector<Move>& line)
        : table_(table), line_(line) {}

    /// Appends just so many plies, of which the last is mate, or else nothing.
    bool follow(const Position& position, Ply plies) {
        if (plies <= 0) {
            return is_checkmate(position);
        }
        if (std::ranges::count(passed_, position.key()) > 0 ||
            !tried_.emplace(position.key(), plies).second) {
            return false;
        }
        passed_.push_back(position.key());
        for (const Move move : legal_moves(position)) {
            const Position next = position.after(move);
            if (tried_.size() < most_tried && may_lead_to_mate(next, plies - 1)) {
                line_.push_back(move);
                if (follow(next, plies - 1)) {
                    return true;
                }
                line_.pop_back();
            }
        }
        passed_.pop_back();
        return false;
    }

private:
    static constexpr std::size_t most_tried = 4'000;

    bool may_lead_to_mate(const Position& position, Ply plies) const {
        if (plies == 0) { // The search stores no position that is mate.
            return position.in_check();
        }
        const Score score = table_.probe(position.key(), 0).score;
        return score != no_score &&
               (plies % 2 == 1 ? score >= mate_at(plies) : score <= mated_at(plies));
    }

    const TranspositionTable& table_;
    std::vector<Move>& line_;
    std::vector<Key> passed_;             ///< A line that goes round in a circle would be a draw.
    std::set<std::pair<Key, Ply>> tried_; ///< Many orders of moves lead to the same dead end.
};

} // namespace

void complete_mating_line(Variation& variation, const Position& root,
                          const TranspositionTable& table) {
    const Ply missing = mate - std::abs(variation.score) - static_cast<Ply>(variation.moves.size());
    if (std::abs(variation.score) < slowest_mate || missing <= 0) {
        return;
    }
    Position position = root;
    for (const Move move : variation.moves) {
        position = position.after(move);
    }
    Tracker(table, variation.moves).follow(position, missing);
}

} // namespace champion::engine
