#include "coach/grading.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace champion::coach {
namespace {

constexpr int decided_centipawns = 1000;

bool is_mate(uci::Score score, bool given) {
    return score.unit == uci::Score::Unit::mate && (score.value > 0) == given;
}

double chance_at(int centipawns) {
    return 100 / (1 + std::exp(-0.00368208 * centipawns));
}

/// Of a move that allows or loses a mate, when the game is this one-sided even so.
Grade grade_of_mate(int margin) {
    if (margin >= decided_centipawns) {
        return Grade::inaccuracy;
    }
    return margin > 700 ? Grade::mistake : Grade::blunder;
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

int usual_centipawns(uci::Score score) {
    constexpr double scale = 0.94; // scripts/judge_coach.py fits it.
    return static_cast<int>(std::lround(score.centipawns() * scale));
}

bool is_decided(uci::Score score) {
    return std::abs(usual_centipawns(score)) >= decided_centipawns;
}

double winning_chance(uci::Score score) {
    return chance_at(std::clamp(usual_centipawns(score), -decided_centipawns, decided_centipawns));
}

Grade grade_of(uci::Score best, uci::Score played) {
    if (is_mate(played, false) && !is_mate(best, false)) {
        return grade_of_mate(-usual_centipawns(best));
    }
    if (is_mate(best, true) && !is_mate(played, true)) {
        return grade_of_mate(usual_centipawns(played));
    }
    const double loss = chance_at(usual_centipawns(best)) - chance_at(usual_centipawns(played));
    constexpr std::array by_fives{Grade::good, Grade::inaccuracy, Grade::mistake, Grade::blunder};
    return by_fives[static_cast<std::size_t>(std::clamp(loss / 5, 0.0, 3.0))];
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

std::string score_label(uci::Score score, Color side_to_move) {
    const bool favours_white = (score.centipawns() > 0) == (side_to_move == Color::white);
    if (score.unit == uci::Score::Unit::mate) {
        return fmt::format("{}#{}", favours_white ? "" : "−", std::abs(score.value));
    }
    const double pawns = std::min(std::abs(usual_centipawns(score)) / 100.0, 99.0);
    return pawns < 0.05 ? "0.0" : fmt::format("{}{:.1f}", favours_white ? "+" : "−", pawns);
}

} // namespace champion::coach
