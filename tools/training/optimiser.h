// AdamW over factored weights, which are added to those that training started from. Weight decay
// therefore draws the model back to its start, so what the new samples do not show is not
// forgotten.
#pragma once

#include "core/base/random.h"
#include "training/factors.h"

namespace champion::training {

class Optimiser {
public:
    /// Hidden values that `start` does not use get random weights.
    Optimiser(Model start, float weight_decay, Random& random);

    const Model& model() const { return model_; }

    /// Moves against `gradient`, which is left zero.
    void step(Rows& gradient, float learning_rate);

    /// From now on the output weights are those that the network's coarse units can hold.
    void fix_output_weights();

private:
    void enliven(int hidden, Random& random);
    void assemble();

    float weight_decay_;
    int steps_ = 0;
    bool outputs_are_fixed_ = false;
    Model start_;
    Model model_;
    Factors factors_;
    Rows parameters_;
    Rows slopes_;
    Rows momentum_;
    Rows variance_;
};

} // namespace champion::training
