#include "teaching/insights/ledger.h"

#include <algorithm>

namespace champion::insights {
namespace {

constexpr int open_standing = 30; // With less, a game is as good as gone.

Footing footing_at(int standing) {
    constexpr std::array bounds{losing_standing + 1, 35, 65, winning_standing, 95};
    return static_cast<Footing>(std::ranges::upper_bound(bounds, standing) - bounds.begin());
}

/// What the result gave away beside the last position, as a loss on time does.
std::optional<Error> forfeit_in(const PlayedGame& game, std::size_t place) {
    constexpr std::size_t shortest_real_game = 12;
    const Digest& digest = *game.digest;
    const std::size_t end = digest.plies();
    const int standing = digest.standing_of(game.side, end);
    if (!game.is_finished() || end < shortest_real_game ||
        standing - game.points() < open_standing) {
        return std::nullopt;
    }
    const Turn& last = digest.turns[end % 2 == digest.first_ply_of(game.side) ? end : end - 1];
    return Error{.moment = {place, end},
                 .situation = {last.stage, footing_at(standing), last.pace == Pace::short_of_time},
                 .cause = {Tactic::forfeit},
                 .cost = standing - game.points()};
}

} // namespace

Situation Situation::numbered(std::size_t index) {
    return {static_cast<Stage>(index / 2 / footing_count),
            static_cast<Footing>(index / 2 % footing_count), index % 2 == 1};
}

std::size_t Situation::index() const {
    return 2 * (static_cast<std::size_t>(stage) * footing_count +
                static_cast<std::size_t>(footing)) +
           (is_short_of_time ? 1 : 0);
}

void Ledger::add(const PlayedGame& game, std::size_t place) {
    if (!game.digest) {
        return;
    }
    ++games;
    const Digest& digest = *game.digest;
    std::optional<std::size_t> last_while_open;
    for (std::size_t ply = digest.first_ply_of(game.side); ply < digest.plies(); ply += 2) {
        const Turn& turn = digest.turns[ply];
        const Situation situation{turn.stage, footing_at(turn.standing),
                                  turn.pace == Pace::short_of_time};
        ++moves[situation.index()];
        const bool is_error = turn.loss >= Error::least_cost;
        if (turn.standing >= open_standing) {
            last_while_open = is_error ? std::optional(errors.size()) : std::nullopt;
        }
        if (is_error) {
            errors.push_back({{place, ply}, situation, turn.cause, turn.loss, turn.pace});
        }
    }
    if (const auto forfeit = forfeit_in(game, place)) {
        last_while_open = errors.size();
        errors.push_back(*forfeit);
    }
    if (last_while_open) {
        errors[*last_while_open].is_decisive = game.is_lost();
    }
}

Ledger ledger_of(const Sample& sample) {
    Ledger ledger;
    for (std::size_t place = 0; place < sample.games.size(); ++place) {
        ledger.add(sample.games[place], place);
    }
    return ledger;
}

} // namespace champion::insights
