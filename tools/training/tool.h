// What the programs of the training loop share.
#pragma once

#include "engines/engine/network_file.h"
#include "engines/evaluation/evaluator.h"
#include "training/starts.h"

#include <future>
#include <stdexcept>

namespace champion::training {

/// A program prints what is thrown, and ends.
template <typename Value>
Value or_throw(Expected<Value, std::string> result) {
    if (!result) {
        throw std::runtime_error(result.error());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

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

/// Calls `work` on so many threads at once, and waits for them all. If it throws, so does this.
void on_threads(unsigned count, const auto& work) {
    std::vector<std::future<void>> workers(count);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

} // namespace champion::training
