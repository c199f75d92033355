#include "teaching/insights/opening_slips.h"

#include "chess/rules/legal_moves.h"

#include <algorithm>
#include <map>

namespace champion::insights {
namespace {

std::vector<std::size_t> slips_in(const PlayedGame& game) {
    std::vector<std::size_t> plies;
    if (!game.digest || !game.digest->start.empty()) {
        return plies;
    }
    const Digest& digest = *game.digest;
    for (std::size_t ply = digest.first_ply_of(game.side);
         ply < digest.plies() && digest.turns[ply].stage == Stage::opening; ply += 2) {
        if (is_slip(digest.turns[ply])) {
            plies.push_back(ply);
        }
    }
    return plies;
}

/// The moment whose position is the commonest among them.
Moment most_typical(const Sample& sample, std::span<const Moment> moments) {
    constexpr std::size_t enough = 200;
    std::map<Key, int> counts;
    std::pair<int, Moment> best;
    for (const Moment moment : moments.first(std::min(moments.size(), enough))) {
        const int count =
            ++counts[sample.games[moment.game].digest->line(moment.ply).position().key()];
        best = count > best.first ? std::pair(count, moment) : best;
    }
    return best.second;
}

} // namespace

bool is_slip(const Turn& turn) {
    // A book move is none, so that nobody is told to give up a sound opening.
    return turn.stage == Stage::opening && turn.grade >= coach::Grade::inaccuracy && turn.loss > 0;
}

std::optional<std::size_t> first_slip_in(const PlayedGame& game) {
    const std::vector<std::size_t> plies = slips_in(game);
    return plies.empty() ? std::nullopt : std::optional(plies.front());
}

std::optional<OpeningSlip> dearest_slip(const Sample& sample, std::span<const std::size_t> games) {
    struct Tally {
        std::vector<Moment> moments;
        int cost = 0;
    };
    // A habit of the first three moves is one whatever the opponent has played. Later, the same
    // move in another position is another matter.
    constexpr std::size_t plies_of_habit = 6;
    std::map<std::tuple<std::size_t, std::uint16_t, Key>, Tally> tallies;
    for (const std::size_t place : games) {
        for (const std::size_t ply : slips_in(sample.games[place])) {
            const Digest& digest = *sample.games[place].digest;
            const Turn& turn = digest.turns[ply];
            const Key position = ply < plies_of_habit ? 0 : digest.line(ply).position().key();
            Tally& tally = tallies[{ply, turn.move.bits(), position}];
            tally.moments.push_back({place, ply});
            tally.cost += turn.loss;
        }
    }
    std::erase_if(tallies, [](const auto& each) { return each.second.moments.size() < 2; });
    const auto dearest =
        std::ranges::max_element(tallies, {}, [](const auto& each) { return each.second.cost; });
    if (dearest == tallies.end()) {
        return std::nullopt;
    }
    Tally& tally = dearest->second;
    const Moment typical = most_typical(sample, tally.moments);
    const Digest& digest = *sample.games[typical.game].digest;
    const Turn& turn = digest.turns[typical.ply];
    const Line line = digest.line(typical.ply);
    if (!is_legal(line.position(), turn.move) || !is_legal(line.position(), turn.best)) {
        return std::nullopt; // The digest is damaged.
    }
    return OpeningSlip{line, turn.move, turn.best, std::move(tally.moments), tally.cost};
}

} // namespace champion::insights
