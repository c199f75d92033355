// Measures the review of a game of forty moves by two engines. CHAMPION_DATA must name the folder
// of public data.

#include "teaching/coach/review.h"

#include "chess/pgn/reader.h"
#include "core/os/files.h"
#include "engines/arena/engine_pool.h"
#include "public_data.h"

#include <benchmark/benchmark.h>

namespace champion {
namespace {

constexpr int repetitions = 8;

/// The first forty moves of those amateurs' games that last so long.
std::vector<Line> long_games() {
    constexpr std::size_t plies = 80;
    std::vector<Line> games;
    for (const pgn::Reading& reading :
         pgn::read_all(os::read_file(data_folder() / "games/amateurs.pgn", 1 << 30).value())) {
        const GameTree& tree = reading.game.tree;
        if (tree.ply(tree.end_of_line()) >= plies) {
            games.push_back(tree.line_to(tree.end_of_line()).first(plies));
        }
    }
    return games;
}

/// Each repetition takes another game, and starts its engines afresh.
void review_forty_moves(benchmark::State& state, const std::string& judge) {
    static const std::vector<Line> games = long_games();
    static std::size_t next = 0;
    while (state.KeepRunning()) {
        const Instant start = current_instant();
        std::optional<Duration> first_verdict;
        coach::Review review(games.at(next++ % repetitions), Variant::standard, {.program = judge});
        arena::EnginePool pool(arena::entry_for(judge), 2);
        const auto hear = [&](const uci::Answer& answer) {
            review.hear(answer);
            if (!first_verdict && review.appraisal(0)) {
                first_verdict = current_instant() - start;
            }
        };
        if (const auto done = pool.work([&] { return review.next_search(); }, hear); !done) {
            state.SkipWithError(done.error().english().c_str());
            return;
        }
        state.counters["first_verdict_ms"] = static_cast<double>(first_verdict.value().count());
    }
}

void once_for_each_game(benchmark::internal::Benchmark* runs) {
    runs->Iterations(1)->Repetitions(repetitions)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(review_forty_moves, stockfish, "stockfish")->Apply(once_for_each_game);
BENCHMARK_CAPTURE(review_forty_moves, ours, CHAMPION_ENGINE)->Apply(once_for_each_game);

} // namespace
} // namespace champion

BENCHMARK_MAIN();
