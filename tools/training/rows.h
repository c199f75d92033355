// Rows of floats that lie end to end, each starting on a cache line.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace champion::training {

class Rows {
public:
    /// All zeroes. Each length is a multiple of 16.
    explicit Rows(std::span<const int> lengths) : starts_{0} {
        for (const int length : lengths) {
            starts_.push_back(starts_.back() + length);
        }
        lines_.resize(starts_.back() / 16);
    }

    int count() const { return static_cast<int>(starts_.size()) - 1; }
    int start_of(std::size_t row) const { return starts_[row]; }
    int length_of(std::size_t row) const { return starts_[row + 1] - starts_[row]; }

    std::span<float> operator[](std::size_t row) {
        return all().subspan(start_of(row), length_of(row));
    }
    std::span<const float> operator[](std::size_t row) const {
        return all().subspan(start_of(row), length_of(row));
    }
    std::span<float> all() { return {lines_.front().values.data(), lines_.size() * 16}; }
    std::span<const float> all() const {
        return {lines_.front().values.data(), lines_.size() * 16};
    }

private:
    struct alignas(64) CacheLine {
        std::array<float, 16> values{};
    };

    std::vector<int> starts_;
    std::vector<CacheLine> lines_;
};

inline void add_to(std::span<float> sum, std::span<const float> term) {
    float* __restrict out = sum.data();
    for (std::size_t i = 0; i < sum.size(); ++i) {
        out[i] += term[i];
    }
}

} // namespace champion::training
