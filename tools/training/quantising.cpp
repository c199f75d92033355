#include "training/quantising.h"

#include <algorithm>
#include <cmath>

namespace champion::training {
namespace {

using engine::Network;

/// Where a row of the model lies in a network, and in what units.
struct Counterpart {
    std::span<std::int16_t> weights;
    int one;
    int limit;
};

Counterpart counterpart_of(int row, const Network& network) {
    constexpr int largest_hidden_weight = 32767 / 33; // Thirty-two men and the bias.
    const auto hidden = [](std::int16_t* first, int length) {
        return Counterpart{std::span(first, length), Network::hidden_one, largest_hidden_weight};
    };
    if (row >= first_feature_row) { // With fewer buckets, the network's one stands for them all.
        const int features = network.shape().king_buckets * engine::feature_count;
        return hidden(network.feature_weights((row - first_feature_row) % features),
                      network.width());
    }
    if (row >= first_relation_row) {
        return hidden(network.relation_weights(row - first_relation_row),
                      network.shape().relation_width);
    }
    if (row == output_bias_row) {
        return {std::span(&network.output_bias(0), Network::outputs),
                Network::hidden_one * Network::output_one, 32767};
    }
    if (row >= first_output_row) {
        const std::ptrdiff_t half = row - first_output_row;
        return {std::span(network.output_weights(0) + half * network.width(), network.width()),
                Network::output_one, Network::largest_output_weight};
    }
    return hidden(network.hidden_biases(), network.width());
}

} // namespace

Network quantise(const Model& model) {
    Network network(model.shape);
    for (int row = 0; row < model.rows.count(); ++row) {
        const auto [weights, one, limit] = counterpart_of(row, network);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const auto scaled = std::lround(model.rows[row][i] * static_cast<float>(one));
            weights[i] = static_cast<std::int16_t>(std::clamp<long>(scaled, -limit, limit));
        }
    }
    return network;
}

Model enlarge(const Network& network, engine::Shape shape) {
    Model model(shape);
    for (int row = 0; row < model.rows.count(); ++row) {
        const auto [weights, one, limit] = counterpart_of(row, network);
        for (int i = 0; i < std::ssize(weights); ++i) {
            const bool stays = row == output_bias_row || i < network.shape().relation_width;
            model.rows[row][stays ? i : i + shape.width - network.width()] =
                static_cast<float>(weights[i]) / static_cast<float>(one);
        }
    }
    return model;
}

} // namespace champion::training
