#include "teaching/insights/peer_model.h"

#include <algorithm>
#include <cmath>

namespace champion::insights {

double PeerModel::strength_at(int rating) {
    return (std::clamp(rating, lowest_rating, highest_rating) - 1500) / 500.0;
}

PeerModel::Terms PeerModel::terms_of(Situation situation, Cause cause, int rating) {
    const auto stage = static_cast<std::size_t>(situation.stage);
    const auto phase = static_cast<std::size_t>(phase_of(situation.stage));
    const auto footing = static_cast<std::size_t>(situation.footing);
    constexpr std::size_t phase_count = coach::all_phases.size();

    // Each term picks one weight from the next block of them.
    std::size_t used = 0;
    const auto one_of = [&used](std::size_t size, std::size_t index, double factor = 1) {
        return Term{std::exchange(used, used + size) + index, factor};
    };
    return {one_of(Cause::count, cause.index()),
            one_of(footing_count, footing),
            one_of(stage_count, stage),
            one_of(1, 0, situation.is_short_of_time ? 1 : 0),
            one_of(Cause::count, cause.index(), strength_at(rating)),
            one_of(stage_count, stage, strength_at(rating)),
            one_of(Cause::count * footing_count, cause.index() * footing_count + footing),
            one_of(Cause::count * phase_count, cause.index() * phase_count + phase)};
}

double PeerModel::cost(Situation situation, Cause cause, int rating) const {
    double sum = 0;
    for (const auto [weight, factor] : terms_of(situation, cause, rating)) {
        sum += weights[weight] * factor;
    }
    return std::exp(sum);
}

double PeerModel::frequency(Habit habit, int rating) const {
    return std::clamp(habits[habit][0] + habits[habit][1] * strength_at(rating), 0.02, 0.98);
}

} // namespace champion::insights
