#include "difficulty.h"

#include "chess/rules/legal_moves.h"
#include "engines/human/instinct.h"
#include "teaching/coach/sequence.h"

#include <cmath>
#include <numeric>

namespace champion::mining {
namespace {

/// `champion-mine --fit` gives these.
constexpr Hardships weights{713, 379, -16, -177, 260, 50};

/// Minus the logarithm of the chance that a club player would choose the move by instinct.
double surprise_of(const Line& game, Move move) {
    double total = 0;
    double appeal = 0;
    for (const human::Inclination& each : human::inclinations(game, 1500)) {
        total += std::exp(each.appeal);
        appeal = each.move == move ? each.appeal : appeal;
    }
    return std::log(total) - appeal;
}

} // namespace

Hardships hardships_of(const puzzles::Puzzle& puzzle) {
    Line game = puzzle.game;
    double surprise = 0;
    double calm_moves = 0;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); ++ply) {
        const Move move = puzzle.solution[ply];
        const bool is_solvers = ply % 2 == 0;
        surprise += is_solvers ? surprise_of(game, move) : 0;
        game.play(move);
        calm_moves +=
            is_solvers && ply + 1 < puzzle.solution.size() && !game.position().in_check() ? 1 : 0;
    }
    return {1,
            std::sqrt(surprise),
            std::log(static_cast<double>(puzzle.solution.size() + 1) / 2),
            is_checkmate(game.position()) ? 1.0 : 0.0,
            std::sqrt(calm_moves),
            std::log(count_legal_moves(puzzle.game.position()))};
}

int difficulty_of(const puzzles::Puzzle& puzzle) {
    const Hardships hardships = hardships_of(puzzle);
    const double sum = std::inner_product(weights.begin(), weights.end(), hardships.begin(), 0.0);
    return std::clamp(static_cast<int>(std::lround(sum / 10)) * 10, 400, 3000);
}

Hardships fitted_weights(std::span<const puzzles::Puzzle> puzzles) {
    constexpr std::size_t size = std::tuple_size_v<Hardships>;
    std::array<Hardships, size> products{};
    Hardships targets{};
    for (const puzzles::Puzzle& puzzle : puzzles) {
        const Hardships hardships = hardships_of(puzzle);
        for (std::size_t row = 0; row < size; ++row) {
            targets[row] += hardships[row] * puzzle.rating;
            for (std::size_t column = 0; column < size; ++column) {
                products[row][column] += hardships[row] * hardships[column];
            }
        }
    }
    Hardships fitted{};
    for (std::size_t sweep = 0; sweep < 100'000 * size; ++sweep) { // Gauss and Seidel's method.
        const Hardships& row = products[sweep % size];
        fitted[sweep % size] += (targets[sweep % size] -
                                 std::inner_product(row.begin(), row.end(), fitted.begin(), 0.0)) /
                                row[sweep % size];
    }
    return fitted;
}

} // namespace champion::mining
