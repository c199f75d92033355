// AdamW over factored weights. Each row of the model is the sum of a row of its own and rows that
// it shares: a feature with the same piece anywhere, on its rank and on its file, and an output
// head with the other heads. What is true in general is then learnt from all the data at once, and
// weight decay on the private rows keeps rare features near it.
#pragma once

#include "core/base/random.h"
#include "training/model.h"

namespace champion::training {

class Optimiser {
public:
    Optimiser(int width, float weight_decay, Random& random);

    const Rows& model() const { return model_; }

    /// Moves against `gradient`, which is left zero.
    void step(Rows& gradient, float learning_rate);

private:
    void assemble();

    float weight_decay_;
    int steps_ = 0;
    std::vector<std::vector<int>> factors_; // For each row of the model, the parameters it sums.
    Rows parameters_;
    Rows slopes_;
    Rows momentum_;
    Rows variance_;
    Rows model_;
};

} // namespace champion::training
