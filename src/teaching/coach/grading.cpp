#include "teaching/coach/grading.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace champion::coach {
namespace {

double logistic(analysis::Score score, double slope) {
    constexpr int most_centipawns = 1000;
    return 100 / (1 + std::exp(-slope *
                               std::clamp(score.centipawns(), -most_centipawns, most_centipawns)));
}

double deviation_of(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    return std::sqrt(std::max(squares / count - mean * mean, 0.0));
}

} // namespace

Message name_of(Grade grade) {
    return Table<Grade, Message, 6>{
        phrase("Grades", "Book move"), phrase("Grades", "Best move"),
        phrase("Grades", "Good move"), phrase("Grades", "Inaccuracy"),
        phrase("Grades", "Mistake"),   phrase("Grades", "Blunder"),
    }[grade];
}

double standing(analysis::Score score) {
    return logistic(score, 0.00368208);
}

double winning_chance(analysis::Score score, std::optional<int> rating) {
    // scripts/fit_chances.py fits these. The stronger the players, the more an advantage is worth.
    constexpr double slope_at_1500 = 0.00165;
    constexpr double growth_per_1000 = 0.00090;
    constexpr double with_a_forced_mate = 92;
    if (score.unit == analysis::Score::Unit::mate) {
        const double winners = std::abs(score.value) == 0 ? 100 : with_a_forced_mate;
        return score.value > 0 ? winners : 100 - winners;
    }
    const int strength = std::clamp(rating.value_or(1500), 800, 2600);
    return std::clamp(logistic(score, slope_at_1500 + growth_per_1000 * (strength - 1500) / 1000),
                      100 - with_a_forced_mate, with_a_forced_mate);
}

bool is_decided(analysis::Score score) {
    return std::abs(standing(score) - 50) > 35;
}

Grade grade_of(analysis::Score best, analysis::Score played) {
    constexpr std::array by_fives{Grade::good, Grade::inaccuracy, Grade::mistake, Grade::blunder};
    const double loss = standing(best) - standing(played);
    return by_fives[static_cast<std::size_t>(std::clamp(loss / 5, 0.0, 3.0))];
}

std::optional<int> moves_to_mate(analysis::Score score) {
    return score.unit == analysis::Score::Unit::mate && score.value > 0 ? std::optional(score.value)
                                                                        : std::nullopt;
}

std::optional<int> moves_until_mated(analysis::Score score) {
    return score.unit == analysis::Score::Unit::mate && score.value <= 0
               ? std::optional(-score.value)
               : std::nullopt;
}

double accuracy_of(double loss) {
    return loss <= 0 ? 100 : std::clamp(103.1668 * std::exp(-0.04354 * loss) - 2.1669, 0.0, 100.0);
}

ByColor<std::optional<double>> accuracy_of_game(std::span<const double> chances,
                                                std::span<const double> losses, Color first) {
    const std::size_t window = std::clamp<std::size_t>(losses.size() / 10, 2, 8);
    ByColor<std::optional<double>> accuracy;
    for (const Color side : both_colors) {
        double weighted = 0;
        double weights = 0;
        double reciprocals = 0;
        int moves = 0;
        for (std::size_t ply = side == first ? 0 : 1; ply < losses.size(); ply += 2) {
            const std::size_t from = std::max(ply + 2, window) - window;
            const double weight =
                std::clamp(deviation_of(chances.subspan(from, window)), 0.5, 12.0);
            weighted += weight * accuracy_of(losses[ply]);
            weights += weight;
            reciprocals += 1 / std::max(accuracy_of(losses[ply]), 1.0);
            ++moves;
        }
        if (moves > 0) {
            accuracy[side] = (weighted / weights + moves / reciprocals) / 2;
        }
    }
    return accuracy;
}

std::string score_label(analysis::Score score, Color side_to_move) {
    const bool favours_white = (score.centipawns() > 0) == (side_to_move == Color::white);
    if (score.unit == analysis::Score::Unit::mate) {
        return fmt::format("{}#{}", favours_white ? "" : "−", std::abs(score.value));
    }
    const double pawns = std::min(std::abs(score.value) / 100.0, 99.0);
    return pawns < 0.05 ? "0.0" : fmt::format("{}{:.1f}", favours_white ? "+" : "−", pawns);
}

} // namespace champion::coach
