// A small network that turns a puzzle's hardships into a rating, on the scale of Lichess's puzzles.
#pragma once

#include "core/base/random.h"

#include <span>
#include <string>
#include <vector>

namespace champion::mining {

struct RatedExample {
    std::vector<double> hardships;
    int rating = 0;
};

class Difficulty {
public:
    /// The one that is compiled in from content/puzzles/difficulty.weights.
    static const Difficulty& standard();

    /// It minimises the mean error, which a few odd ratings disturb less than the squared error.
    static Difficulty fitted_to(std::span<const RatedExample> examples, Random& random);

    int rating_of(std::span<const double> hardships) const;

    /// As the file has it.
    std::string text() const;

private:
    /// A rectified linear unit. Its weights are those of the inputs, and then the bias.
    struct Unit {
        std::vector<double> weights;
        double output = 0;
    };

    static std::vector<Unit> fitted_units(const std::vector<std::vector<double>>& inputs,
                                          std::span<const RatedExample> examples, Random& random);

    std::vector<Unit> units_;
};

} // namespace champion::mining
