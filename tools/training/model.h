// The network in floating point, as it is trained.
#pragma once

#include "engines/evaluation/network.h"
#include "training/rows.h"
#include "training/sample.h"

namespace champion::training {

inline constexpr int hidden_bias_row = 0;
inline constexpr int first_output_row = hidden_bias_row + 1;
inline constexpr int output_bias_row = first_output_row + 2 * engine::Network::heads;
inline constexpr int first_relation_row = output_bias_row + 1;
inline constexpr int first_feature_row = first_relation_row + engine::relation_inputs;

struct Model {
    /// All zeroes.
    explicit Model(engine::Shape wanted);

    engine::Shape shape;
    Rows rows;
};

/// The sum of the squared errors in expected result. The target is the search's score, with
/// `result_weight` of the game's result mixed in. With a `gradient`, the slopes are added to it.
double squared_error(const Model& model, std::span<const Sample> samples, float result_weight,
                     Rows* gradient = nullptr);

/// What the model makes of a sample, in centipawns.
float predict(const Model& model, const Sample& sample);

/// From 0 for a certain loss to 1 for a certain win.
float expected_result(float centipawns);

} // namespace champion::training
