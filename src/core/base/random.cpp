#include "core/base/random.h"

#include <numeric>
#include <random>

namespace champion {

Random Random::unpredictable() {
    std::random_device device;
    const std::uint64_t high = device();
    return Random((high << 32) | device());
}

std::size_t Random::weighted(std::span<const double> weights) {
    double left = fraction() * std::accumulate(weights.begin(), weights.end(), 0.0);
    for (std::size_t i = 0; i + 1 < weights.size(); ++i) {
        left -= weights[i];
        if (left < 0) {
            return i;
        }
    }
    return weights.size() - 1;
}

} // namespace champion
