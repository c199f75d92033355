// The network's arithmetic, compiled once for each kind of vector unit. All give equal results.
#pragma once

#include "engines/evaluation/relations.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace champion::engine {

struct Kernels {
    using Row = const std::int16_t*;

    struct Sums {
        std::int32_t first;
        std::int32_t second;
    };

    std::string_view target;

    /// out = in + add - remove
    void (*move)(std::int16_t* out, Row in, Row add, Row remove, int width);

    /// out = in + add - remove - victim
    void (*capture)(std::int16_t* out, Row in, Row add, Row remove, Row victim, int width);

    /// out = in + every one of `added` - every one of `removed`
    void (*change)(std::int16_t* out, Row in, std::span<const Row> added,
                   std::span<const Row> removed, int width);

    /// As `relations_in`.
    Relations (*relations)(const Placement& placement);

    /// Adds the relations' weights to the first values of both halves, each as it sees them.
    /// `weights` is the row of input 0, and `out` gets White's half and then Black's, whole.
    void (*relate)(std::int16_t* out, Row white, Row black, std::span<const std::uint16_t> inputs,
                   Row weights, int relation_width, int width);

    /// For each of two rows of weights, the sum of weight * clamp(value, 0, 255)^2 over both
    /// halves.
    Sums (*output)(Row ours, Row theirs, Row first, Row second, int width);
};

/// Every target that this processor can run, the fastest first and the portable one last.
const std::vector<Kernels>& available_kernels();

} // namespace champion::engine
