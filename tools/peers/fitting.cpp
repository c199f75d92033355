#include "fitting.h"

#include "least_squares.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace champion::peers {
namespace {

using namespace insights;

/// The moves of one situation at one rating, and what errors of one cause cost in them.
struct Cell {
    PeerModel::Terms terms;
    double moves = 0;
    double cost = 0;
    double expected = 0;
};

std::vector<Cell> cells_of(std::span<const PlayedGame> players) {
    std::map<int, Ledger> by_rating;
    for (const PlayedGame& player : players) {
        by_rating[(*player.rating + 50) / 100 * 100].add(player, 0);
    }
    std::vector<Cell> cells;
    for (const auto& [rating, ledger] : by_rating) {
        const std::size_t first = cells.size();
        for (std::size_t index = 0; index < Situation::count * Cause::count; ++index) {
            const auto situation = Situation::numbered(index / Cause::count);
            const double moves = ledger.moves[situation.index()];
            cells.push_back(
                {PeerModel::terms_of(situation, Cause::numbered(index % Cause::count), rating),
                 moves, 0, moves});
        }
        for (const Error& error : ledger.errors) {
            cells[first + error.situation.index() * Cause::count + error.cause.index()].cost +=
                error.cost;
        }
    }
    std::erase_if(cells, [](const Cell& cell) { return cell.moves == 0; });
    return cells;
}

/// One of Newton's steps for each weight of one term, in a Poisson regression with a ridge. No cell
/// has two of those weights, so they can all move at once.
void improve(PeerModel& model, std::vector<Cell>& cells, std::size_t term) {
    // The first three terms are the main effects. The others need a few errors' worth of evidence.
    const double ridge = term < 3 ? 1 : 100;
    std::map<std::size_t, std::pair<double, double>> slopes;
    for (const Cell& cell : cells) {
        const auto [weight, factor] = cell.terms[term];
        slopes[weight].first += factor * (cell.cost - cell.expected);
        slopes[weight].second += factor * factor * cell.expected;
    }
    std::array<double, PeerModel::weight_count> steps{};
    for (const auto& [weight, slope] : slopes) {
        steps[weight] = std::clamp(
            (slope.first - ridge * model.weights[weight]) / (slope.second + ridge), -1.0, 1.0);
        model.weights[weight] += steps[weight];
    }
    for (Cell& cell : cells) {
        cell.expected *= std::exp(steps[cell.terms[term].weight] * cell.terms[term].factor);
    }
}

std::array<double, 2> fit_habit(std::span<const PlayedGame> players, Habit habit) {
    LeastSquares<2> line;
    for (const PlayedGame& player : players) {
        Habits habits{};
        count_habits(player, habits);
        for (int occasion = 0; occasion < habits[habit].occasions; ++occasion) {
            line.add({1, PeerModel::strength_at(*player.rating)},
                     occasion < habits[habit].times ? 1 : 0);
        }
    }
    return line.solve();
}

} // namespace

PeerModel fit(std::span<const PlayedGame> players) {
    constexpr std::size_t sweeps = 400;
    constexpr std::size_t terms = std::tuple_size_v<PeerModel::Terms>;
    PeerModel model;
    std::vector<Cell> cells = cells_of(players);
    for (std::size_t step = 0; step < sweeps * terms; ++step) {
        improve(model, cells, step % terms);
    }
    for (const Habit habit : all_habits) {
        model.habits[habit] = fit_habit(players, habit);
    }
    return model;
}

std::string source_of(const PeerModel& model) {
    std::vector<std::string> habits;
    for (const auto& [level, slope] : model.habits) {
        habits.push_back(fmt::format("{{{:.3f}, {:.3f}}}", level, slope));
    }
    return fmt::format(
        "// Printed by `champion-peers fit`. docs/insights.md says from which games.\n"
        "#include \"teaching/insights/peer_model.h\"\n\n"
        "namespace champion::insights {{\n\n"
        "const PeerModel& fitted_peers() {{\n"
        "static constexpr PeerModel model{{{{{:.2f}}}, {{{{{{{}}}}}}}}};\n"
        "return model;\n}}\n\n"
        "}} // namespace champion::insights\n",
        fmt::join(model.weights, ", "), fmt::join(habits, ", "));
}

} // namespace champion::peers
