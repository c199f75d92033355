// Seeded randomness that gives the same numbers with every compiler and library, and at compile
// time. The generator is SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

namespace champion {

/// Spreads every bit of `value` over the whole result.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

    /// Seeded by the operating system.
    static Random unpredictable();

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        return scramble(state_);
    }

    /// From 0 up to, but not including, `bound`.
    constexpr std::size_t below(std::size_t bound) { return next() % bound; }

    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    constexpr bool chance(double probability) { return fraction() < probability; }

    /// An index, drawn in proportion to its weight.
    std::size_t weighted(std::span<const double> weights);

    constexpr auto pick(const auto& items) { return items[below(std::size(items))]; }

    constexpr void shuffle(auto& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace champion
