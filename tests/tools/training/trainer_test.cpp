#include "engines/evaluation/accumulators.h"
#include "engines/evaluation/tapered.h"
#include "support/chess.h"
#include "training/quantising.h"
#include "training/trainer.h"

#include <gtest/gtest.h>

namespace champion::training {
namespace {

std::vector<Sample> labelled_samples(std::size_t count) {
    std::vector<Sample> samples;
    for (const Position& position : test::random_positions(1, count)) {
        samples.push_back(Sample::of(position, engine::tapered_evaluation(position)));
        samples.back().game = static_cast<std::uint16_t>(samples.size());
    }
    return samples;
}

/// Spread so that some hidden values are clipped at each end.
Model random_model() {
    Model model({96, 64, 4});
    Random random(2);
    for (int row = 0; row < model.rows.count(); ++row) {
        const double spread = row >= first_relation_row ? 0.1 : 0.5;
        for (float& weight : model.rows[row]) {
            weight = static_cast<float>((2 * random.fraction() - 1) * spread);
        }
    }
    return model;
}

TEST(Model, the_gradient_matches_finite_differences) {
    const std::vector<Sample> samples = labelled_samples(40);
    constexpr Aims score_alone{.result_weight = 0.2f, .uncertainty_weight = 0};
    Model model = random_model();
    Rows gradient = Model(model.shape).rows;
    squared_error(model, samples, score_alone, &gradient);

    constexpr int own_pawn_on_b2 = first_feature_row + engine::feature_count + 9; // King on e1.
    const int a_relation = first_relation_row + engine::relations_in(samples[1].placement())[0];
    for (const int row : {own_pawn_on_b2, a_relation, hidden_bias_row, first_uncertainty_row - 2,
                          first_uncertainty_row - 1, output_bias_row}) {
        float steepest = 0;
        for (int i = 0; i < model.rows.length_of(row); i += 3) {
            constexpr float step = 0.0005f;
            const float weight = model.rows[row][i];
            const auto loss_at = [&](float value) {
                model.rows[row][i] = value;
                return squared_error(model, samples, score_alone);
            };
            const double slope = (loss_at(weight + step) - loss_at(weight - step)) / (2 * step);
            model.rows[row][i] = weight;
            EXPECT_NEAR(gradient[row][i], slope, 0.005 + std::abs(slope) / 20) << row << ' ' << i;
            steepest = std::max(steepest, std::abs(gradient[row][i]));
        }
        EXPECT_GT(steepest, 0.05) << row;
    }
}

TEST(Model, the_quantised_network_agrees_with_it_for_either_side_to_move) {
    const engine::Network network = quantise(random_model());
    const Model model = enlarge(network, network.shape()); // With its weights rounded.
    EXPECT_NEAR(predict(model, Sample::of(Position(), 0)).score,
                predict(random_model(), Sample::of(Position(), 0)).score, 25);
    engine::Accumulators accumulators(network, engine::available_kernels().front());
    float largest = 0;
    for (const Position& position : test::random_positions(3, 300)) {
        accumulators.restart();
        const auto [expected, error] = predict(model, Sample::of(position, 0));
        const engine::Evaluation found = accumulators.evaluate(position);
        EXPECT_NEAR(found.score, expected, 2) << position;
        const float steps = 3 * std::log2(error / engine::Network::usual_error);
        EXPECT_NEAR(found.uncertainty, std::clamp(steps, -4.0f, 3.0f), 0.52) << position;
        largest = std::max(largest, std::abs(expected));
    }
    EXPECT_GT(largest, 300);
}

TEST(Model, a_network_that_is_enlarged_gives_the_same_scores) {
    const engine::Network random = quantise(random_model());
    for (const engine::Network* each : {&random, &engine::Network::standard()}) {
        const engine::Network& network = *each;
        const engine::Network larger = quantise(
            enlarge(network, {network.width() + 64, network.shape().relation_width + 64, 4}));
        for (const Position& position : test::random_positions(4, 20)) {
            const engine::Kernels& kernels = engine::available_kernels().front();
            EXPECT_EQ(engine::Accumulators(larger, kernels).evaluate(position),
                      engine::Accumulators(network, kernels).evaluate(position));
        }
    }
}

std::vector<EpochReport> reports_with(unsigned threads) {
    std::vector<EpochReport> reports;
    train(Model({32}), labelled_samples(1'100),
          {.epochs = 6, .batch_size = 128, .learning_rate = 0.01f, .threads = threads},
          [&](const EpochReport& report) { reports.push_back(report); });
    return reports;
}

TEST(Trainer, the_loss_falls_and_two_threads_learn_what_one_does) {
    const auto alone = reports_with(1);
    EXPECT_LT(alone.back().training_loss, alone.at(1).training_loss / 2);
    EXPECT_LT(alone.back().validation_loss, alone.at(1).validation_loss);
    EXPECT_NEAR(reports_with(2).back().training_loss / alone.back().training_loss, 1, 0.05);
}

TEST(Trainer, it_learns_how_far_off_its_scores_are_in_each_kind_of_position) {
    const Position calm = test::position("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1");
    const Position wild = test::position("4k3/1q4r1/8/8/8/8/Q4R2/4K3 w - - 0 1");
    std::vector<Sample> samples;
    for (std::uint16_t game = 1; game <= 400; ++game) {
        const int sign = game % 2 == 0 ? 1 : -1;
        for (Sample sample :
             {Sample::of(calm, 150 + 30 * sign), Sample::of(wild, 200 * sign - 150)}) {
            sample.game = game;
            samples.push_back(sample);
        }
    }
    const Recipe recipe{.epochs = 12,
                        .batch_size = 64,
                        .learning_rate = 0.02f,
                        .aims = {.result_weight = 0},
                        .threads = 1};
    const Model model = train(Model({32}), samples, recipe, [](const EpochReport& /*report*/) {});
    EXPECT_NEAR(predict(model, Sample::of(calm, 0)).error, 30, 8);
    EXPECT_NEAR(predict(model, Sample::of(wild, 0)).error, 200, 40);
}

} // namespace
} // namespace champion::training
