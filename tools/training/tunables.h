// The search's parameters by name, and files of values for them.
#pragma once

#include "core/base/expected.h"
#include "engines/engine/search/parameters.h"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace champion::training {

struct Tunable {
    std::string_view name;
    int engine::Parameters::* field;

    /// A value keeps its sign and stays within four times today's, so no divisor becomes zero.
    double within_bounds(double value) const;
};

/// Every one of them.
std::span<const Tunable> tunables();

/// Where a tuning has got to. Its values have fractions, so that many small steps can add up.
struct Tuning {
    /// With today's values.
    Tuning();

    /// A value that the file does not name is today's.
    static Expected<Tuning, std::string> read(const std::filesystem::path& path);
    Expected<void, std::string> write(const std::filesystem::path& path) const;

    engine::Parameters rounded() const;

    std::uint64_t pairs_played = 0;
    std::vector<double> values; ///< In the order of `tunables`.
};

} // namespace champion::training
