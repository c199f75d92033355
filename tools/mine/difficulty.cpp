#include "difficulty.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {

std::span<const std::byte> difficulty_weights();

} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::mining {
namespace {

constexpr double middle_rating = 1500;
constexpr double rating_spread = 500;

double activation(const std::vector<double>& weights, std::span<const double> inputs) {
    return std::max(
        0.0, std::inner_product(inputs.begin(), inputs.end(), weights.begin(), weights.back()));
}

struct Scale {
    double mean = 0;
    double spread = 0;
};

std::vector<Scale> scales_of(std::span<const RatedExample> examples) {
    const auto count = static_cast<double>(examples.size());
    std::vector<Scale> scales(examples.front().hardships.size());
    for (std::size_t index = 0; index < scales.size(); ++index) {
        Scale& scale = scales[index];
        double square = 0;
        for (const RatedExample& example : examples) {
            scale.mean += example.hardships[index] / count;
            square += example.hardships[index] * example.hardships[index] / count;
        }
        // The floor keeps a rare motif from being magnified.
        scale.spread = std::max(0.3, std::sqrt(std::max(0.0, square - scale.mean * scale.mean)));
    }
    return scales;
}

} // namespace

const Difficulty& Difficulty::standard() {
    static const Difficulty difficulty = [] {
        const std::span<const std::byte> bytes = embedded::difficulty_weights();
        Difficulty read;
        for (const std::string_view line :
             split(trimmed({reinterpret_cast<const char*>(bytes.data()), bytes.size()}), '\n')) {
            Unit& unit = read.units_.emplace_back();
            for (const std::string_view word : words_of(line)) {
                unit.weights.push_back(parse_number<double>(word).value());
            }
            unit.output = unit.weights.back();
            unit.weights.pop_back();
        }
        return read;
    }();
    return difficulty;
}

std::string Difficulty::text() const {
    std::string text;
    for (const Unit& unit : units_) {
        text += fmt::format("{:.4g} {:.4g}\n", fmt::join(unit.weights, " "), unit.output);
    }
    return text;
}

int Difficulty::rating_of(std::span<const double> hardships) const {
    double sum = 0;
    for (const Unit& unit : units_) {
        if (unit.weights.size() != hardships.size() + 1) {
            throw std::runtime_error("The weights are for other hardships. Fit them again.");
        }
        sum += unit.output * activation(unit.weights, hardships);
    }
    return std::clamp(
        static_cast<int>(std::lround((middle_rating + rating_spread * sum) / 10)) * 10, 400, 3000);
}

/// Stochastic gradient descent, with decay of the weights and a rate that falls to nothing.
std::vector<Difficulty::Unit>
Difficulty::fitted_units(const std::vector<std::vector<double>>& inputs,
                         std::span<const RatedExample> examples, Random& random) {
    constexpr std::size_t width = 24;
    constexpr std::size_t epochs = 40;
    constexpr double first_rate = 0.004;
    constexpr double decay = 0.008;
    const auto small = [&] { return (random.fraction() - 0.5) / 5; };
    std::vector<Unit> units(width);
    for (Unit& unit : units) {
        std::generate_n(std::back_inserter(unit.weights), inputs.front().size() + 1, small);
        unit.output = small();
    }
    const std::size_t steps = epochs * inputs.size();
    for (std::size_t step = 0; step < steps; ++step) {
        const double rate =
            first_rate * static_cast<double>(steps - step) / static_cast<double>(steps);
        const std::size_t drawn = random.below(inputs.size());
        const std::vector<double>& input = inputs[drawn];
        std::array<double, width> active{};
        double error = (middle_rating - examples[drawn].rating) / rating_spread;
        for (std::size_t index = 0; index < width; ++index) {
            active[index] = activation(units[index].weights, input);
            error += units[index].output * active[index];
        }
        const double slope = std::clamp(4 * error, -1.0, 1.0);
        for (std::size_t index = 0; index < width; ++index) {
            Unit& unit = units[index];
            const double push = active[index] > 0 ? slope * unit.output : 0;
            for (std::size_t place = 0; place < input.size(); ++place) {
                unit.weights[place] -= rate * (push * input[place] + decay * unit.weights[place]);
            }
            unit.weights.back() -= rate * push;
            unit.output -= rate * (slope * active[index] + decay * unit.output);
        }
    }
    return units;
}

Difficulty Difficulty::fitted_to(std::span<const RatedExample> examples, Random& random) {
    constexpr int networks = 4; // Their mean errs less than any one of them.
    const std::vector<Scale> scales = scales_of(examples);
    std::vector<std::vector<double>> inputs;
    for (const RatedExample& example : examples) {
        std::ranges::transform(
            example.hardships, scales, std::back_inserter(inputs.emplace_back()),
            [](double value, Scale scale) { return (value - scale.mean) / scale.spread; });
    }
    Difficulty difficulty;
    for (int network = 0; network < networks; ++network) {
        for (Unit& unit : fitted_units(inputs, examples, random)) {
            for (std::size_t place = 0; place < scales.size();
                 ++place) { // To take unscaled inputs.
                unit.weights[place] /= scales[place].spread;
                unit.weights.back() -= unit.weights[place] * scales[place].mean;
            }
            unit.output /= networks;
            difficulty.units_.push_back(std::move(unit));
        }
    }
    return difficulty;
}

} // namespace champion::mining
