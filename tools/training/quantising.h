// Between the model that is trained and the network that plays.
#pragma once

#include "training/model.h"

namespace champion::training {

engine::Network quantise(const Model& model);

/// A model that gives the same scores as `network`. `shape` must be at least as large in every way.
/// The new hidden values follow those that had relations, and all their weights are zero.
Model enlarge(const engine::Network& network, engine::Shape shape);

} // namespace champion::training
