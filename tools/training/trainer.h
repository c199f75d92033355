// Fits a network to samples: shuffled batches, shared among threads, under a falling learning rate.
#pragma once

#include "training/model.h"

#include <functional>

namespace champion::training {

struct Recipe {
    int epochs = 12;
    std::size_t batch_size = 4096;
    float learning_rate = 0.002f;
    float weight_decay = 0.3f;
    Aims aims{};
    float foresight = 0;
    unsigned threads = 1;
    std::uint64_t seed = 1;
};

struct EpochReport {
    int epoch;
    double training_loss;
    double validation_loss;
};

/// One game in 32 is kept aside, whole, for the validation loss. The first report is of `start`.
Model train(Model start, std::vector<Sample> samples, const Recipe& recipe,
            const std::function<void(const EpochReport&)>& on_epoch);

} // namespace champion::training
