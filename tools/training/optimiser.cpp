#include "training/optimiser.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

using engine::Network;

/// Shared rows are well supported by the data, so they decay more slowly than a row's own.
constexpr float shared_decay_share = 1.0f / 16;

bool is_output_row(int row) {
    return row >= first_output_row && row < output_bias_row;
}

} // namespace

Optimiser::Optimiser(Model start, float weight_decay, Random& random)
    : weight_decay_(weight_decay),
      start_(std::move(start)),
      model_(start_),
      factors_(start_),
      parameters_(factors_.lengths),
      slopes_(factors_.lengths),
      momentum_(factors_.lengths),
      variance_(factors_.lengths) {
    for (int hidden = 0; hidden < start_.shape.width; ++hidden) {
        bool is_used = false;
        for (int row = first_output_row; row < first_uncertainty_row; ++row) {
            is_used = is_used || start_.rows[row][hidden] != 0;
        }
        if (!is_used) {
            enliven(hidden, random);
        }
    }
    assemble();
}

void Optimiser::enliven(int hidden, Random& random) {
    const auto scatter = [&](int row, double spread) {
        if (hidden < parameters_.length_of(row)) {
            parameters_[row][hidden] = static_cast<float>((2 * random.fraction() - 1) * spread);
        }
    };
    for (int row = model_.rows.count(); row < parameters_.count(); ++row) {
        scatter(row, 0.02);
    }
    for (const int half : {0, 1}) {
        scatter(factors_.shared[first_output_row + half].front(),
                1 / std::sqrt(start_.shape.width));
    }
    start_.rows[hidden_bias_row][hidden] = 0.2f;
}

void Optimiser::step(Rows& gradient, float learning_rate) {
    for (int row = 0; row < gradient.count(); ++row) {
        std::ranges::copy(gradient[row], slopes_[row].begin());
        for (const int factor : factors_.shared[row]) {
            add_to(slopes_[factor], gradient[row]);
        }
    }
    std::ranges::fill(gradient.all(), 0);

    constexpr float beta1 = 0.9f;
    constexpr float beta2 = 0.999f;
    ++steps_;
    const auto unbiased =
        static_cast<float>(std::sqrt(1 - std::pow(beta2, steps_)) / (1 - std::pow(beta1, steps_)));
    for (int row = 0; row < parameters_.count(); ++row) {
        const float decay = weight_decay_ * (row < gradient.count() ? 1 : shared_decay_share);
        const float kept = 1 - learning_rate * decay;
        float* __restrict weight = parameters_[row].data();
        float* __restrict slope = slopes_[row].data();
        float* __restrict momentum = momentum_[row].data();
        float* __restrict variance = variance_[row].data();
        for (int i = 0, length = parameters_.length_of(row); i < length; ++i) {
            momentum[i] = beta1 * momentum[i] + (1 - beta1) * slope[i];
            variance[i] = beta2 * variance[i] + (1 - beta2) * slope[i] * slope[i];
            weight[i] = kept * weight[i] -
                        learning_rate * unbiased * momentum[i] / (std::sqrt(variance[i]) + 1e-6f);
            slope[i] = 0;
        }
    }
    assemble();
}

void Optimiser::fix_output_weights() {
    outputs_are_fixed_ = true;
    for (int row = first_output_row; row < output_bias_row; ++row) {
        for (float& weight : model_.rows[row]) {
            weight = std::round(weight * Network::output_one) / Network::output_one;
        }
    }
}

void Optimiser::assemble() {
    constexpr float limit = float{Network::largest_output_weight} / Network::output_one;
    for (int row = 0; row < model_.rows.count(); ++row) {
        if (is_output_row(row) && outputs_are_fixed_) {
            continue;
        }
        const std::span<float> weights = model_.rows[row];
        std::ranges::transform(start_.rows[row], parameters_[row], weights.begin(), std::plus());
        for (const int factor : factors_.shared[row]) {
            add_to(weights, parameters_[factor]);
        }
        for (std::size_t i = 0; is_output_row(row) && i < weights.size(); ++i) {
            const float excess = weights[i] - std::clamp(weights[i], -limit, limit);
            weights[i] -= excess;
            parameters_[row][i] -= excess;
        }
    }
}

} // namespace champion::training
