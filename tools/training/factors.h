// Each row of the model is trained as the sum of a row of its own and rows that it shares. What is
// true in general is then learnt from all the data at once, and a rare input starts from that.
//
// A man's feature shares with the same man anywhere, on its rank, on its file, and on its square in
// the other king buckets. A relation shares with all of its kind that agree in the first count, and
// with those that agree in one more. An output head shares with the other heads.
#pragma once

#include "training/model.h"

namespace champion::training {

struct Factors {
    explicit Factors(const Model& model);

    /// Of all the rows: the model's own, and then the shared ones.
    std::vector<int> lengths;

    /// For each row of the model, the shared rows that are added to its own.
    std::vector<std::vector<int>> shared;
};

} // namespace champion::training
