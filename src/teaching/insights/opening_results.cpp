#include "teaching/insights/opening_results.h"

#include <algorithm>
#include <map>

namespace champion::insights {
namespace {

using Group = std::pair<std::string_view, Color>;

// A name is like "Caro-Kann Defence: Advance Variation, Short Variation".
Group family_of(const PlayedGame& game) {
    return {std::string_view(game.opening).substr(0, game.opening.find(':')), game.side};
}
Group variation_of(const PlayedGame& game) {
    return {
        std::string_view(game.opening).substr(0, game.opening.find(',', game.opening.find(':'))),
        game.side};
}

OpeningResult result_of(const Group& group, std::vector<std::size_t> games, const Sample& sample) {
    OpeningResult result{std::string(group.first), group.second, std::move(games)};
    std::vector<std::size_t> first_slips;
    for (const std::size_t place : result.games) {
        const PlayedGame& game = sample.games[place];
        result.won += game.is_won() ? 1 : 0;
        result.drawn += game.result == Result::draw ? 1 : 0;
        result.lost += game.is_lost() ? 1 : 0;
        if (const auto ply = first_slip_in(game)) {
            first_slips.push_back(*ply / 2 + 1);
        }
    }
    if (first_slips.size() >= 2) {
        std::ranges::sort(first_slips);
        result.usual_first_slip = first_slips[first_slips.size() / 2];
    }
    result.slip = dearest_slip(sample, result.games);
    return result;
}

} // namespace

std::vector<OpeningResult> results_by_opening(const Sample& sample, const PeerModel& peers,
                                              int rating) {
    constexpr std::size_t games_to_stand_alone = 10;
    std::map<Group, std::size_t> variations;
    for (const PlayedGame& game : sample.games) {
        ++variations[variation_of(game)];
    }
    std::map<Group, std::vector<std::size_t>> groups;
    for (std::size_t place = 0; place < sample.games.size(); ++place) {
        const PlayedGame& game = sample.games[place];
        const bool stands_alone = variations[variation_of(game)] >= games_to_stand_alone;
        groups[stands_alone ? variation_of(game) : family_of(game)].push_back(place);
    }

    std::vector<OpeningResult> results;
    for (auto& [group, games] : groups) {
        OpeningResult& result = results.emplace_back(result_of(group, std::move(games), sample));
        if (sample.is_slanted) {
            continue;
        }
        Ledger ledger;
        for (const std::size_t place : result.games) {
            ledger.add(sample.games[place], place);
        }
        result.errors =
            compare({}, Scales(ledger, peers, rating)
                            .weigh(Topic{.kind = Topic::Kind::stage, .stage = Stage::opening}));
    }
    std::ranges::stable_sort(results, std::greater(),
                             [](const OpeningResult& each) { return each.games.size(); });
    return results;
}

} // namespace champion::insights
