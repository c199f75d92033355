#include "training/spsa.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

constexpr double spread_share = 0.18; ///< Of today's value, but at least a half.
constexpr double first_gain = 0.02;
constexpr double last_gain = 0.002;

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
    const double progress =
        static_cast<double>(++tuning.pairs_played) / static_cast<double>(pairs_planned);
    const double gain = std::lerp(first_gain, last_gain, std::min(progress, 1.0));
    for (std::size_t i = 0; i < tuning.values.size(); ++i) {
        const Tunable& tunable = tunables()[i];
        const double shift = (trial.first.*tunable.field - trial.second.*tunable.field) / 2.0;
        tuning.values[i] = tunable.within_bounds(tuning.values[i] + gain * lead * shift);
    }
}

} // namespace champion::training
