#include "training/model.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

using engine::Network;
using engine::Shape;

constexpr float largest_surprise = 6;

std::vector<int> row_lengths(const Shape& shape) {
    std::vector<int> lengths(first_feature_row + shape.king_buckets * engine::feature_count,
                             shape.width);
    std::fill_n(lengths.begin() + first_relation_row, engine::relation_inputs,
                shape.relation_width);
    return lengths;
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
static_assert(sizeof(Block) == Shape::width_step * sizeof(float));

Block& block_at(float* first) { // NOLINT(readability-non-const-parameter): it is written through.
    return *reinterpret_cast<Block*>(first);
}
const Block& block_at(const float* first) {
    return *reinterpret_cast<const Block*>(first);
}

/// One sample's way through the network, kept for the way back.
class Pass {
public:
    Pass(const Model& model, const Sample& sample)
        : model_(model.rows), shape_(model.shape), width_(shape_.width) {
        list_inputs(sample.placement());
        for (const Color side : both_colors) {
            run_half(side);
        }
    }

    float centipawns() const { return output(head_) * Network::centipawns_per_unit; }
    float expected_error() const {
        return Network::usual_error * std::exp2(output(Network::uncertainty_of(head_)));
    }

    /// Takes the slopes of the loss with respect to the two outputs. This uses the pass up.
    void add_gradient(float score_slope, float doubt_slope, Rows& gradient) {
        const int second = Network::uncertainty_of(head_);
        add_output_gradient(head_, score_slope, gradient);
        add_output_gradient(second, doubt_slope, gradient);
        for (const Color side : both_colors) {
            const float* __restrict to_score = model_[output_row(head_, side)].data();
            const float* __restrict to_doubt = model_[output_row(second, side)].data();
            float* __restrict hidden = hidden_[side].data();
            for (int i = 0; i < width_; ++i) { // Each value is replaced by its own slope.
                const float slope = score_slope * to_score[i] + doubt_slope * to_doubt[i];
                hidden[i] *= hidden[i] < 1 ? 2 * slope : 0;
            }
            for (int start = 0; start < width_; start += Shape::width_step) {
                const Block slopes = block_at(hidden + start);
                float* const column = &gradient.all()[start];
                for (const int input : inputs_to(side, start)) {
                    block_at(column + input).add(slopes);
                }
            }
        }
    }

private:
    void list_inputs(const Placement& placement) {
        for (const Color side : both_colors) {
            const engine::Perspective perspective(side, placement.pieces(side, Role::king).first(),
                                                  shape_.king_buckets);
            inputs_[side].push_back(model_.start_of(hidden_bias_row));
            for (const Square square : placement.occupied()) {
                const int feature = perspective.feature(placement.at(square), square);
                inputs_[side].push_back(model_.start_of(first_feature_row) + feature * width_);
            }
        }
        whole_rows_ = inputs_[Color::white].size();
        if (shape_.relation_width > 0) {
            for (const int input : engine::relations_in(placement)) {
                inputs_[Color::white].push_back(model_.start_of(first_relation_row + input));
                inputs_[Color::black].push_back(model_.start_of(first_relation_row + (input ^ 1)));
            }
        }
        head_ = Network::head_for(placement.occupied().count());
    }

    /// Where the rows start that reach this hidden value.
    std::span<const int> inputs_to(Color side, int hidden) const {
        const std::span<const int> all = inputs_[side];
        return hidden < shape_.relation_width ? all : all.first(whole_rows_);
    }

    void run_half(Color side) {
        float* hidden = hidden_[side].data();
        for (int start = 0; start < width_; start += Shape::width_step) {
            Block sums{};
            const float* const column = &model_.all()[start];
            for (const int input : inputs_to(side, start)) {
                sums.add(block_at(column + input));
            }
            block_at(hidden + start) = sums;
        }
        for (int i = 0; i < width_; ++i) {
            hidden[i] = std::min(std::max(hidden[i], 0.0f), 1.0f);
        }
    }

    float output(int which) const {
        float total = model_[output_bias_row][which];
        for (const Color side : both_colors) {
            const float* weights = model_[output_row(which, side)].data();
            const float* hidden = hidden_[side].data();
            for (int i = 0; i < width_; ++i) {
                total += hidden[i] * hidden[i] * weights[i];
            }
        }
        return total;
    }

    void add_output_gradient(int which, float slope, Rows& gradient) const {
        gradient[output_bias_row][which] += slope;
        for (const Color side : both_colors) {
            float* __restrict slopes = gradient[output_row(which, side)].data();
            const float* __restrict hidden = hidden_[side].data();
            for (int i = 0; i < width_; ++i) {
                slopes[i] += slope * hidden[i] * hidden[i];
            }
        }
    }

    static int output_row(int which, Color side) {
        return first_output_row + 2 * which + static_cast<int>(side);
    }

    const Rows& model_;
    Shape shape_;
    int width_;
    int head_ = 0;
    ByColor<ShortList<int, 256>> inputs_;
    std::size_t whole_rows_ = 0; // These come first, and then the relations.
    ByColor<std::array<float, Shape::widest>> hidden_;
};

} // namespace

Model::Model(Shape wanted) : shape(wanted), rows(row_lengths(shape)) {}

float expected_result(float centipawns) {
    return 1 / (1 + std::exp(-centipawns / Network::centipawns_per_unit));
}

double squared_error(const Model& model, std::span<const Sample> samples, const Aims& aims,
                     Rows* gradient) {
    double total = 0;
    for (const Sample& sample : samples) {
        Pass pass(model, sample);
        const float target =
            std::lerp(expected_result(sample.score), static_cast<float>(sample.half_points) / 2,
                      aims.result_weight);
        const float centipawns = pass.centipawns();
        const float prediction = expected_result(centipawns);
        const float error = prediction - target;
        total += error * error;
        if (gradient != nullptr) {
            // The second slope is nothing, on average, when the expected error is the mean error.
            const float surprise =
                std::abs(static_cast<float>(sample.score) - centipawns) / pass.expected_error();
            pass.add_gradient(2 * error * prediction * (1 - prediction),
                              aims.uncertainty_weight * (1 - std::min(surprise, largest_surprise)),
                              *gradient);
        }
    }
    return total;
}

Prediction predict(const Model& model, const Sample& sample) {
    const Pass pass(model, sample);
    return {pass.centipawns(), pass.expected_error()};
}

} // namespace champion::training
