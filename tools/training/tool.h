// What the programs of the training loop share.
#pragma once

#include "engines/engine/network_file.h"
#include "engines/evaluation/evaluator.h"
#include "or_throw.h"
#include "training/starts.h"

namespace champion::training {

/// The network in that file, or the built-in one if none is named.
class ChosenNetwork {
public:
    explicit ChosenNetwork(const std::string& path) {
        if (!path.empty()) {
            loaded_ = or_throw(engine::load_network(path));
        }
    }

    engine::Judgement judgement() const {
        return {.network = loaded_ ? &*loaded_ : &engine::Network::standard()};
    }

private:
    std::optional<engine::Network> loaded_;
};

inline Starts read_starts(const std::vector<std::string>& paths) {
    Random random = Random::unpredictable();
    Starts starts;
    for (const std::string& path : paths) {
        or_throw(starts.add_file(path, random));
    }
    return starts;
}

} // namespace champion::training
