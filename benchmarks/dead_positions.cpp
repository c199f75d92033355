// Measures the test for dead positions. CHAMPION_DATA must name the folder of public data.

#include "chess/arbiter/mating.h"
#include "chess/notation/fen.h"
#include "chess/pgn/reader.h"
#include "chess/rules/legal_moves.h"
#include "core/os/files.h"
#include "public_data.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace champion {
namespace {

std::vector<Position> positions_of_real_games() {
    std::vector<Position> positions;
    for (const auto& file : std::filesystem::directory_iterator(data_folder() / "games")) {
        for (const pgn::Reading& reading : pgn::read_all(os::read_file(file, 1 << 30).value())) {
            const GameTree& tree = reading.game.tree;
            Position position = tree.start();
            for (const NodeId node : tree.path_to(tree.end_of_line())) {
                positions.push_back(position);
                position = position.after_move_or_pass(tree.move(node));
            }
        }
    }
    return positions;
}

void quick_test_after_each_move(benchmark::State& state) {
    static const std::vector<Position> positions = positions_of_real_games();
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(positions.size()))) {
        state.counters["dead"] =
            static_cast<double>(std::ranges::count_if(positions, is_quickly_proved_dead));
    }
    state.counters["positions"] = static_cast<double>(positions.size());
}

void full_test_of_hard_positions(benchmark::State& state) {
    const auto count = [&](const char* name, bool counts) {
        state.counters[name] += counts ? 1 : 0;
    };
    while (state.KeepRunning()) {
        std::ifstream file(data_folder() / "laws/unwinnable.txt");
        for (std::string line; std::getline(file, line);) {
            const Position position = position_from_loose_fen(line.substr(3)).value();
            const Instant start = current_instant();
            for (const Color side : both_colors) {
                const bool can = line[static_cast<std::size_t>(side)] != '-';
                const MatingChance chance = can_mate(position, side);
                count(can ? "winnable" : "unwinnable", true);
                count(can ? "mates_found" : "proved", chance.possible == can);
                count("wrong", chance.possible == !can);
            }
            benchmark::Counter& slowest = state.counters["slowest_s"];
            slowest = std::max(slowest.value, in_seconds(current_instant() - start));
        }
    }
}

BENCHMARK(quick_test_after_each_move)->Unit(benchmark::kMicrosecond);
BENCHMARK(full_test_of_hard_positions)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
} // namespace champion

BENCHMARK_MAIN();
