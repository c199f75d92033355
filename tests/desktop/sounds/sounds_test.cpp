#include "desktop/sounds/sounds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace champion::sounds {
namespace {

using Samples = std::span<const std::int16_t>;

constexpr std::array all_sounds{Sound::move,     Sound::capture,  Sound::castling, Sound::check,
                                Sound::low_time, Sound::game_end, Sound::success,  Sound::victory};
constexpr std::size_t millisecond = sample_rate / 1000;

int peak_of(Samples samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max<int>(-lowest, highest);
}

double energy_of(Samples samples) {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// The energy of each stretch of that length.
std::vector<double> envelope_of(Samples samples, std::size_t length, std::size_t step) {
    std::vector<double> energies;
    for (std::size_t at = 0; at < samples.size(); at += step) {
        energies.push_back(energy_of(samples.subspan(at, std::min(length, samples.size() - at))));
    }
    return energies;
}

/// A blow is a sudden rise to something that can be heard.
int blows_in(Sound sound) {
    const auto energies = envelope_of(synthesise(sound), 20 * millisecond, 20 * millisecond);
    const double audible = std::ranges::max(energies) / 20;
    int blows = 0;
    double before = 0;
    for (const double energy : energies) {
        blows += energy > audible && energy > 4 * before ? 1 : 0;
        before = energy;
    }
    return blows;
}

/// The frequency of the sine wave that is as steep for its size.
double brightness_of(Samples samples) {
    std::vector<std::int16_t> slopes(samples.size());
    std::adjacent_difference(samples.begin(), samples.end(), slopes.begin());
    return std::sqrt(energy_of(slopes) / energy_of(samples)) * sample_rate / (2 * std::numbers::pi);
}

class EverySound : public testing::TestWithParam<Sound> {
protected:
    const std::vector<std::int16_t> samples = synthesise(GetParam());
};

TEST_P(EverySound, IsWellHeardAndNeverClips) {
    EXPECT_GT(peak_of(samples), 3'000);
    EXPECT_LT(peak_of(samples), 29'000);
}

TEST_P(EverySound, BeginsAndEndsWithoutAClick) {
    EXPECT_LE(peak_of(Samples(samples).first(3)), 2);
    EXPECT_LE(peak_of(Samples(samples).last(2 * millisecond)), 2);
}

TEST_P(EverySound, BeginsAtOnceAndIsSoonOver) {
    EXPECT_GT(peak_of(Samples(samples).first(5 * millisecond)), peak_of(samples) / 4);
    EXPECT_LT(samples.size(), 2 * sample_rate);
}

TEST_P(EverySound, HasNoOffset) {
    const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
    EXPECT_NEAR(sum / static_cast<double>(samples.size()), 0, 2);
}

TEST_P(EverySound, IsWithinADecibelOfAMovesLoudness) {
    const auto loudest = [](Samples sound) {
        return std::ranges::max(envelope_of(sound, 200 * millisecond, 5 * millisecond));
    };
    EXPECT_NEAR(10 * std::log10(loudest(samples) / loudest(synthesise(Sound::move))), 0, 1);
}

TEST_P(EverySound, IsNeitherShrillNorTooLowForASmallSpeaker) {
    EXPECT_GT(brightness_of(samples), 400);
    EXPECT_LT(brightness_of(samples), 1'500);
}

TEST_P(EverySound, IsTheSameEachTime) {
    EXPECT_EQ(synthesise(GetParam()), samples);
}

TEST_P(EverySound, IsUnlikeTheOthers) {
    for (const Sound sound : all_sounds) {
        std::vector<std::int16_t> other = synthesise(sound);
        const double energies = energy_of(samples) * energy_of(other);
        other.resize(samples.size());
        const double shared =
            std::inner_product(samples.begin(), samples.end(), other.begin(), 0.0);
        EXPECT_EQ(std::abs(shared) / std::sqrt(energies) > 0.7, sound == GetParam());
    }
}

INSTANTIATE_TEST_SUITE_P(Sounds, EverySound, testing::ValuesIn(all_sounds));

TEST(Sounds, AMoveIsOneBlowWhileACaptureAndCastlingAreTwo) {
    EXPECT_EQ(blows_in(Sound::move), 1);
    EXPECT_EQ(blows_in(Sound::capture), 2);
    EXPECT_EQ(blows_in(Sound::castling), 2);
}

TEST(Sounds, ACapturesClickIsHigherThanItsKnock) {
    const std::vector<std::int16_t> capture = synthesise(Sound::capture);
    EXPECT_GT(brightness_of(Samples(capture).first(50 * millisecond)),
              1.5 * brightness_of(Samples(capture).subspan(50 * millisecond)));
}

} // namespace
} // namespace champion::sounds
