// Times the making of tables from nothing, and reports the most memory that the process has had.

#include "engines/tablebases/table_store.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <unistd.h>

namespace champion::tablebases {
namespace {

void make_from_nothing(benchmark::State& state, const char* ending) {
    const os::Path folder =
        std::filesystem::temp_directory_path() / ("champion-tables-" + std::to_string(getpid()));
    while (state.KeepRunning()) {
        TableStore(folder).prepare(*MaterialKey::named(ending));
        std::filesystem::remove_all(folder);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1000;
}

BENCHMARK_CAPTURE(make_from_nothing, bishop_and_knight, "KBNK")
    ->Unit(benchmark::kSecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(make_from_nothing, pawn_against_pawn, "KPKP")
    ->Unit(benchmark::kSecond)
    ->UseRealTime();

} // namespace
} // namespace champion::tablebases

BENCHMARK_MAIN();
