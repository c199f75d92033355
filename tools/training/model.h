// The network in floating point, as it is trained.
#pragma once

#include "engines/evaluation/network.h"
#include "training/rows.h"
#include "training/sample.h"

namespace champion::training {

inline constexpr int hidden_bias_row = 0;
inline constexpr int first_output_row = hidden_bias_row + 1;
inline constexpr int first_uncertainty_row = first_output_row + 2 * engine::Network::heads;
inline constexpr int output_bias_row = first_output_row + 2 * engine::Network::outputs;
inline constexpr int first_relation_row = output_bias_row + 1;
inline constexpr int first_feature_row = first_relation_row + engine::relation_inputs;

struct Model {
    /// All zeroes.
    explicit Model(engine::Shape wanted);

    engine::Shape shape;
    Rows rows;
};

struct Aims {
    float result_weight = 0.15f;       ///< The share of the game's result in the target score.
    float uncertainty_weight = 0.006f; ///< How much it matters to know the score's error.
};

/// The sum of the squared errors in expected result. With a `gradient`, its slopes are added to
/// that, and so are those that teach the uncertainty.
double squared_error(const Model& model, std::span<const Sample> samples, const Aims& aims,
                     Rows* gradient = nullptr);

/// What the model makes of a sample, in centipawns.
struct Prediction {
    float score;
    float error; ///< How far off it expects that score to be.
};

Prediction predict(const Model& model, const Sample& sample);

/// From 0 for a certain loss to 1 for a certain win.
float expected_result(float centipawns);

} // namespace champion::training
