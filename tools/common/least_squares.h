// Linear regression, for the tools that fit a handful of weights.
#pragma once

#include <array>
#include <cmath>
#include <numeric>

namespace champion {

template <std::size_t Size>
class LeastSquares {
public:
    /// The first input is to be 1.
    using Inputs = std::array<double, Size>;

    void add(const Inputs& inputs, double target) {
        squares_ += target * target;
        for (std::size_t row = 0; row < Size; ++row) {
            targets_[row] += inputs[row] * target;
            for (std::size_t column = 0; column < Size; ++column) {
                products_[row][column] += inputs[row] * inputs[column];
            }
        }
    }

    double count() const { return products_[0][0]; }

    /// By Gauss and Seidel's method.
    Inputs solve() const {
        Inputs weights{};
        for (std::size_t sweep = 0; sweep < 100'000 * Size; ++sweep) {
            const std::size_t row = sweep % Size;
            weights[row] += (targets_[row] - dot(products_[row], weights)) / products_[row][row];
        }
        return weights;
    }

    /// The root mean square of what the weights from `solve` leave unexplained.
    double spread_about(const Inputs& weights) const {
        return std::sqrt((squares_ - dot(weights, targets_)) / count());
    }

    double spread_about_the_mean() const { return spread_about({targets_[0] / count()}); }

private:
    static double dot(const Inputs& a, const Inputs& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }

    std::array<Inputs, Size> products_{};
    Inputs targets_{};
    double squares_ = 0;
};

} // namespace champion
