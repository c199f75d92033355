#include "desktop/sounds/strike.h"

#include "core/base/random.h"
#include "desktop/sounds/sounds.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace champion::sounds {
namespace {

constexpr double audible_decays = 6.5;   // By then a mode is 56 dB down.
constexpr double scrape_seconds = 0.004; // The decay of the contact's noise.

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::ceil(seconds * sample_rate));
}

/// The force on the body: a smooth push of unit area, and a little dull noise that dies at once.
Wave force_of(const Strike& strike, Random& random) {
    const double push_samples = strike.contact * sample_rate;
    Wave force(samples_in(strike.contact + audible_decays * scrape_seconds));
    double noise = 0;
    for (std::size_t i = 0; i < force.size(); ++i) {
        const auto sample = static_cast<double>(i);
        const double progress = std::min(sample / push_samples, 1.0);
        const double push = 2 * std::pow(std::sin(std::numbers::pi * progress), 2) / push_samples;
        noise = std::lerp(noise, 2 * random.fraction() - 1, 0.3);
        const double scrape = noise * progress * std::exp(-sample / (scrape_seconds * sample_rate));
        force[i] = strike.force * (push + strike.roughness * scrape);
    }
    return force;
}

/// A damped oscillator is a point that spirals in towards the origin, a step each sample.
void add_mode(Wave& wave, std::size_t start, const Wave& force, Mode mode) {
    const std::complex step = std::polar(std::exp(-1 / (mode.decay * sample_rate)),
                                         2 * std::numbers::pi * mode.hertz / sample_rate);
    // Going on for twice the audible time leaves no step behind where the mode stops.
    const std::size_t length = force.size() + samples_in(2 * audible_decays * mode.decay);
    std::complex<double> state;
    for (std::size_t i = 0; i < length && start + i < wave.size(); ++i) {
        state = state * step + (i < force.size() ? force[i] : 0);
        wave[start + i] += mode.gain * state.imag();
    }
}

double end_of(const Strike& strike) {
    return strike.at + audible_decays * std::ranges::max(strike.body, {}, &Mode::decay).decay;
}

} // namespace

Wave ring(const std::vector<Strike>& strikes) {
    Wave wave(samples_in(end_of(std::ranges::max(strikes, {}, end_of))));
    Random random(1);
    for (const Strike& strike : strikes) {
        const Wave force = force_of(strike, random);
        for (const Mode& mode : strike.body) {
            add_mode(wave, samples_in(strike.at), force, mode);
        }
    }
    return wave;
}

} // namespace champion::sounds
