#include "training/foresight.h"

#include "training/model.h"

#include <algorithm>
#include <cmath>

namespace champion::training {

void mix_in_later_scores(std::span<Sample> samples, float foresight) {
    constexpr float surest = 0.9999f;
    for (std::size_t next = samples.size(); next-- > 1 && foresight > 0;) {
        Sample& sample = samples[next - 1];
        const Sample& later = samples[next];
        const int plies = later.ply - sample.ply;
        if (later.game != sample.game || sample.ply == 0 || plies <= 0) {
            continue;
        }
        const auto later_score = static_cast<float>(plies % 2 == 0 ? later.score : -later.score);
        const float share = std::pow(foresight, static_cast<float>(plies));
        const float mixed = std::clamp(
            std::lerp(expected_result(sample.score), expected_result(later_score), share),
            1 - surest, surest);
        sample.score = static_cast<std::int16_t>(
            std::lround(engine::Network::centipawns_per_unit * std::log(mixed / (1 - mixed))));
    }
}

} // namespace champion::training
