#include "desktop/sounds/mastering.h"

#include "desktop/sounds/sounds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace champion::sounds {
namespace {

constexpr double common_loudness = 0.045; // Of full scale, which leaves room for a knock's peak.
constexpr double rumble_hertz = 70;

// The ear adds up about a fifth of a second, so a knock must peak far higher than a note to match.
constexpr std::size_t hearing_span = sample_rate / 5;
constexpr std::size_t fade_in = sample_rate / 2000;
constexpr std::size_t fade_out = sample_rate / 50;

void remove_rumble(Wave& wave) {
    const double follow = 1 - std::exp(-2 * std::numbers::pi * rumble_hertz / sample_rate);
    double rumble = 0;
    for (double& sample : wave) {
        rumble = std::lerp(rumble, sample, follow);
        sample -= rumble;
    }
}

void fade_from_silence(auto sample, std::size_t length) {
    for (std::size_t i = 0; i < length; ++i, ++sample) {
        const double progress = static_cast<double>(i) / static_cast<double>(length);
        *sample *= (1 - std::cos(std::numbers::pi * progress)) / 2;
    }
}

/// The root mean square of the loudest stretch.
double loudness_of(const Wave& wave) {
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const double forgotten = i < hearing_span ? 0 : wave[i - hearing_span];
        energy += wave[i] * wave[i] - forgotten * forgotten;
        most = std::max(most, energy);
    }
    return std::sqrt(most / hearing_span);
}

} // namespace

std::vector<std::int16_t> mastered(Wave wave) {
    fade_from_silence(wave.begin(), std::min(fade_in, wave.size()));
    remove_rumble(wave); // After the first fade, which would bring an offset of its own.
    fade_from_silence(wave.rbegin(), std::min(fade_out, wave.size()));

    constexpr double full_scale = std::numeric_limits<std::int16_t>::max();
    const double gain = common_loudness / loudness_of(wave);
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [gain](double sample) {
        const double level = std::clamp(sample * gain, -1.0, 1.0);
        return static_cast<std::int16_t>(std::lround(level * full_scale));
    });
    return samples;
}

} // namespace champion::sounds
