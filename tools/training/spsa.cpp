#include "training/spsa.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

constexpr double spread_share = 0.3; ///< Of today's value, but at least a half.

/// The gain is this over the root of the pairs planned. A value that makes no difference then
/// wanders by less than half of its spread, however long the tuning is.
constexpr double gain_scale = 0.4;

} // namespace

Trial perturb(const Tuning& tuning, Random& random) {
    Trial trial;
    for (std::size_t i = 0; i < tuning.values.size(); ++i) {
        const Tunable& tunable = tunables()[i];
        const double spread =
            std::max(std::abs(engine::Parameters().*tunable.field) * spread_share, 0.5);
        const double shift = random.chance(0.5) ? spread : -spread;
        const double rounding = random.fraction(); // By lot, so that a fraction tells on average.
        const auto whole = [&](double value) {
            return static_cast<int>(std::floor(tunable.within_bounds(value) + rounding));
        };
        trial.first.*tunable.field = whole(tuning.values[i] + shift);
        trial.second.*tunable.field = whole(tuning.values[i] - shift);
    }
    return trial;
}

void learn(Tuning& tuning, const Trial& trial, int lead, std::uint64_t pairs_planned) {
    ++tuning.pairs_played;
    const double gain = gain_scale / std::sqrt(pairs_planned);
    for (std::size_t i = 0; i < tuning.values.size(); ++i) {
        const Tunable& tunable = tunables()[i];
        const double shift = (trial.first.*tunable.field - trial.second.*tunable.field) / 2.0;
        tuning.values[i] = tunable.within_bounds(tuning.values[i] + gain * lead * shift);
    }
}

} // namespace champion::training
