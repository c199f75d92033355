#include "training/model.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

using engine::Network;

float expected_result(float units) {
    return 1 / (1 + std::exp(-units));
}

/// So many floats as stay in registers. Left to itself, the compiler keeps them in memory.
struct [[gnu::may_alias]] Block {
    using Lanes [[gnu::vector_size(32), gnu::aligned(4)]] = float;
    Lanes a, b, c, d;

    void add(const Block& term) {
        a += term.a;
        b += term.b;
        c += term.c;
        d += term.d;
    }
};
static_assert(sizeof(Block) == Network::width_step * sizeof(float));

Block& block_at(float* first) { // NOLINT(readability-non-const-parameter): it is written through.
    return *reinterpret_cast<Block*>(first);
}
const Block& block_at(const float* first) {
    return *reinterpret_cast<const Block*>(first);
}

/// One sample's way through the network, kept for the way back.
class Pass {
public:
    Pass(const Rows& model, const Sample& sample) : model_(model), width_(model.width()) {
        list_features(sample);
        output_ = model[output_bias_row][head_];
        for (const Color side : both_colors) {
            output_ += run_half(side);
        }
    }

    float output() const { return output_; }

    /// `slope` is that of the loss with respect to the output.
    void add_gradient(float slope, Rows& gradient) {
        gradient[output_bias_row][head_] += slope;
        for (const Color side : both_colors) {
            const float* __restrict weights = model_[output_row(side)].data();
            float* __restrict weight_slopes = gradient[output_row(side)].data();
            float* __restrict hidden = hidden_[side].data();
            for (int i = 0; i < width_; ++i) { // Each value is replaced by its own slope.
                const float value = hidden[i];
                weight_slopes[i] += slope * value * value;
                hidden[i] = (value < 1 ? 2 * slope : 0) * value * weights[i];
            }
            for (int start = 0; start < width_; start += Network::width_step) {
                const Block slopes = block_at(hidden + start);
                float* const column = &gradient[0][start];
                for (const int row : inputs_[side]) {
                    block_at(column + static_cast<std::ptrdiff_t>(row) * width_).add(slopes);
                }
            }
        }
    }

private:
    void list_features(const Sample& sample) {
        ByColor<engine::Perspective> perspectives;
        sample.each_man([&](Piece piece, Square square) {
            if (piece.role() == Role::king) {
                perspectives[piece.color()] = {piece.color(), square};
            }
        });
        for (const Color side : both_colors) {
            inputs_[side].push_back(hidden_bias_row);
            sample.each_man([&](Piece piece, Square square) {
                inputs_[side].push_back(perspectives[side].feature(piece, square));
            });
        }
        head_ = Network::head_for(Bitboard(sample.occupied).count());
    }

    float run_half(Color side) {
        float* hidden = hidden_[side].data();
        for (int start = 0; start < width_; start += Network::width_step) {
            Block sums{};
            for (const int row : inputs_[side]) {
                sums.add(block_at(&model_[row][start]));
            }
            block_at(hidden + start) = sums;
        }
        for (int i = 0; i < width_; ++i) {
            hidden[i] = std::min(std::max(hidden[i], 0.0f), 1.0f);
        }
        const float* weights = model_[output_row(side)].data();
        float total = 0;
        for (int i = 0; i < width_; ++i) {
            total += hidden[i] * hidden[i] * weights[i];
        }
        return total;
    }

    int output_row(Color side) const {
        return first_output_row + 2 * head_ + static_cast<int>(side);
    }

    const Rows& model_;
    int width_;
    int head_ = 0;
    float output_ = 0;
    ByColor<ShortList<int, 65>> inputs_;
    ByColor<std::array<float, Network::widest>> hidden_;
};

std::int16_t rounded(float value, int one, int limit) {
    const auto scaled = std::lround(value * static_cast<float>(one));
    return static_cast<std::int16_t>(std::clamp<long>(scaled, -limit, limit));
}

} // namespace

double squared_error(const Rows& model, std::span<const Sample> samples, float result_weight,
                     Rows* gradient) {
    double total = 0;
    for (const Sample& sample : samples) {
        Pass pass(model, sample);
        const float score = static_cast<float>(sample.score) / Network::centipawns_per_unit;
        const float target = std::lerp(expected_result(score),
                                       static_cast<float>(sample.half_points) / 2, result_weight);
        const float prediction = expected_result(pass.output());
        const float error = prediction - target;
        total += error * error;
        if (gradient != nullptr) {
            pass.add_gradient(2 * error * prediction * (1 - prediction), *gradient);
        }
    }
    return total;
}

float predict(const Rows& model, const Sample& sample) {
    return Pass(model, sample).output() * Network::centipawns_per_unit;
}

Network quantise(const Rows& model) {
    constexpr int largest_hidden_weight = 32767 / 33; // Thirty-two men and the bias.
    Network network(model.width());
    for (int row = 0; row <= hidden_bias_row; ++row) {
        std::ranges::transform(model[row], network.feature_weights(row), [](float weight) {
            return rounded(weight, Network::hidden_one, largest_hidden_weight);
        });
    }
    for (int head = 0; head < Network::heads; ++head) {
        std::int16_t* out = network.output_weights(head);
        for (const int half : {0, 1}) {
            for (const float weight : model[first_output_row + 2 * head + half]) {
                *out++ = rounded(weight, Network::output_one, Network::largest_output_weight);
            }
        }
        network.output_bias(head) =
            rounded(model[output_bias_row][head], Network::hidden_one * Network::output_one, 32767);
    }
    return network;
}

} // namespace champion::training
