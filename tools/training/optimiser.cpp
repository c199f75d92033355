#include "training/optimiser.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

constexpr int piece_kinds = 12;
constexpr int first_piece_row = model_rows;
constexpr int first_rank_row = first_piece_row + piece_kinds;
constexpr int first_file_row = first_rank_row + piece_kinds * 8;
constexpr int first_half_row = first_file_row + piece_kinds * 8;
constexpr int parameter_rows = first_half_row + 2;

bool is_output_row(int row) {
    return row >= first_output_row && row < output_bias_row;
}

std::vector<int> factors_of(int row) {
    if (row < engine::feature_count) {
        const int kind = row / 64;
        const Square square(row % 64);
        return {row, first_piece_row + kind, first_rank_row + kind * 8 + square.row(),
                first_file_row + kind * 8 + square.column()};
    }
    if (is_output_row(row)) {
        return {row, first_half_row + (row - first_output_row) % 2};
    }
    return {row};
}

} // namespace

Optimiser::Optimiser(int width, float weight_decay, Random& random)
    : weight_decay_(weight_decay),
      parameters_(parameter_rows, width),
      slopes_(parameter_rows, width),
      momentum_(parameter_rows, width),
      variance_(parameter_rows, width),
      model_(model_rows, width) {
    const auto scatter = [&](int row, double spread) {
        for (float& weight : parameters_[row]) {
            weight = static_cast<float>((2 * random.fraction() - 1) * spread);
        }
    };
    for (int row = 0; row < model_rows; ++row) {
        factors_.push_back(factors_of(row));
    }
    for (int row = first_piece_row; row < first_half_row; ++row) {
        scatter(row, 0.03);
    }
    scatter(first_half_row, 1 / std::sqrt(width));
    scatter(first_half_row + 1, 1 / std::sqrt(width));
    std::ranges::fill(parameters_[hidden_bias_row], 0.2f);
    assemble();
}

void Optimiser::step(Rows& gradient, float learning_rate) {
    for (int row = 0; row < model_rows; ++row) {
        for (const int factor : factors_[row]) {
            add_to(slopes_[factor], gradient[row]);
        }
    }
    std::ranges::fill(gradient.all(), 0);

    constexpr float beta1 = 0.9f;
    constexpr float beta2 = 0.999f;
    ++steps_;
    const auto unbiased =
        static_cast<float>(std::sqrt(1 - std::pow(beta2, steps_)) / (1 - std::pow(beta1, steps_)));
    for (int row = 0; row < parameter_rows; ++row) {
        const float decay = row < model_rows ? weight_decay_ : weight_decay_ / 16;
        const float kept = 1 - learning_rate * decay;
        float* __restrict weight = parameters_[row].data();
        float* __restrict slope = slopes_[row].data();
        float* __restrict momentum = momentum_[row].data();
        float* __restrict variance = variance_[row].data();
        for (int i = 0; i < model_.width(); ++i) {
            momentum[i] = beta1 * momentum[i] + (1 - beta1) * slope[i];
            variance[i] = beta2 * variance[i] + (1 - beta2) * slope[i] * slope[i];
            weight[i] = kept * weight[i] -
                        learning_rate * unbiased * momentum[i] / (std::sqrt(variance[i]) + 1e-6f);
            slope[i] = 0;
        }
    }
    assemble();
}

void Optimiser::assemble() {
    constexpr float limit =
        float{engine::Network::largest_output_weight} / engine::Network::output_one;
    std::ranges::fill(model_.all(), 0);
    for (int row = 0; row < model_rows; ++row) {
        for (const int factor : factors_[row]) {
            add_to(model_[row], parameters_[factor]);
        }
        for (int i = 0; is_output_row(row) && i < model_.width(); ++i) {
            const float excess = model_[row][i] - std::clamp(model_[row][i], -limit, limit);
            model_[row][i] -= excess;
            parameters_[row][i] -= excess;
        }
    }
}

} // namespace champion::training
