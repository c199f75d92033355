#include "teaching/insights/topic.h"

#include <algorithm>
#include <cmath>

namespace champion::insights {

bool Topic::covers(Situation situation, Cause of_error) const {
    switch (kind) {
    case Kind::cause: return of_error == cause;
    case Kind::stage: return situation.stage == stage;
    case Kind::endings: return phase_of(situation.stage) == coach::Phase::endgame;
    case Kind::won_positions: return situation.footing >= Footing::won;
    case Kind::short_of_time: return situation.is_short_of_time;
    case Kind::tactics_missed: return of_error.is_tactical() && !of_error.is_allowed;
    case Kind::tactics_allowed: return of_error.is_tactical() && of_error.is_allowed;
    }
    return false;
}

void Scales::for_each_cell(const auto& use) const {
    for (std::size_t cell = 0; cell < usual_.size(); ++cell) {
        use(cell, Situation::numbered(cell / Cause::count), Cause::numbered(cell % Cause::count));
    }
}

Scales::Scales(const Ledger& ledger, const PeerModel& peers, int rating, double shared_hurry)
    : games_(static_cast<double>(ledger.games)),
      errors_(ledger.errors),
      usual_(Situation::count * Cause::count) {
    for_each_cell([&](std::size_t cell, Situation situation, Cause cause) {
        const int moves = ledger.moves[situation.index()];
        if (moves > 0) {
            const double unhurried =
                peers.cost({situation.stage, situation.footing}, cause, rating);
            usual_[cell] =
                moves * std::lerp(unhurried, peers.cost(situation, cause, rating), shared_hurry);
        }
    });
}

Toll Scales::weigh(const std::optional<Topic>& topic) const {
    constexpr double least_dispersion = 32; // About what single errors of the usual sizes give.
    Toll toll;
    for_each_cell([&](std::size_t cell, Situation situation, Cause cause) {
        toll.usual += !topic || topic->covers(situation, cause) ? usual_[cell] : 0;
    });
    double squares = 0;
    double in_this_game = 0;
    std::optional<std::size_t> game;
    for (const Error& error : errors_) {
        if (topic && !topic->covers(error)) {
            continue;
        }
        if (std::exchange(game, error.moment.game) != error.moment.game) {
            in_this_game = 0;
            ++toll.games;
        }
        squares += error.cost * (2 * in_this_game + error.cost);
        in_this_game += error.cost;
        toll.cost += error.cost;
        ++toll.errors;
    }
    // The sum of the squares of each game's cost, less what their mean accounts for.
    const double variance = squares - toll.cost * toll.cost / std::max(games_, 1.0);
    toll.dispersion = std::max(variance / std::max(toll.cost, 1.0), least_dispersion);
    return toll;
}

std::vector<Error> Scales::errors_in(const Topic& topic) const {
    std::vector<Error> covered;
    std::ranges::copy_if(errors_, std::back_inserter(covered),
                         [&](const Error& error) { return topic.covers(error); });
    return covered;
}

void Scales::set_aside(const Topic& topic) {
    std::erase_if(errors_, [&](const Error& error) { return topic.covers(error); });
    for_each_cell([&](std::size_t cell, Situation situation, Cause cause) {
        usual_[cell] = topic.covers(situation, cause) ? 0 : usual_[cell];
    });
}

void Scales::set_aside(std::span<const Moment> moments) {
    std::erase_if(errors_, [&](const Error& error) {
        return std::ranges::binary_search(moments, error.moment);
    });
}

} // namespace champion::insights
