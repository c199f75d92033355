// champion-tune: tunes the search's parameters by SPSA, in games of a fixed number of nodes a move.

#include "core/base/parallel.h"
#include "training/sample_file.h"
#include "training/self_play.h"
#include "training/spsa.h"
#include "training/tool.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <mutex>

namespace {

using namespace champion;
using namespace champion::training;

struct Options {
    std::string state;
    std::string network;
    std::string samples;
    std::vector<std::string> starts;
    std::uint64_t pairs = 10'000;
    std::uint64_t nodes = 20'000;
    unsigned threads = std::thread::hardware_concurrency();
};

void print_changes(const Tuning& tuning) {
    fmt::print("after {} pairs of games\n", tuning.pairs_played);
    const engine::Parameters today;
    const engine::Parameters tuned = tuning.rounded();
    for (const auto& [name, field] : tunables()) {
        if (tuned.*field != today.*field) {
            fmt::print("{} = {} (now {})\n", name, tuned.*field, today.*field);
        }
    }
}

void tune(const Options& options) {
    Tuning tuning =
        std::filesystem::exists(options.state) ? or_throw(Tuning::read(options.state)) : Tuning();
    const ChosenNetwork network(options.network);
    const Starts starts = read_starts(options.starts);
    std::optional<SampleWriter> writer;
    if (!options.samples.empty()) {
        writer = or_throw(SampleWriter::open(options.samples));
    }
    std::mutex mutex;
    std::uint64_t pairs_begun = tuning.pairs_played;
    in_parallel(options.threads, [&](std::size_t /*worker*/) {
        Random random = Random::unpredictable();
        std::unique_lock lock(mutex);
        while (pairs_begun++ < options.pairs) {
            const Trial trial = perturb(tuning, random);
            lock.unlock();
            const PlayedPair pair = play_pair(*new_player(network.judgement(), trial.first),
                                              *new_player(network.judgement(), trial.second),
                                              starts, options.nodes, random);
            lock.lock();
            learn(tuning, trial, pair.half_points[0] + pair.half_points[1] - 2, options.pairs);
            or_throw(tuning.write(options.state));
            if (writer && !writer->append(pair.samples)) {
                throw std::runtime_error(options.samples + ": cannot be written");
            }
        }
    });
    print_changes(tuning);
}

} // namespace

int main(int argc, char** argv) try {
    Options options;
    CLI::App app("Tunes the search's parameters. It may be killed and started again.");
    app.option_defaults()->always_capture_default();
    app.add_option("FILE", options.state, "The JSON file that holds the values so far")->required();
    app.add_option("--pairs", options.pairs, "Of games, in the whole tuning")
        ->check(CLI::PositiveNumber);
    app.add_option("--nodes", options.nodes, "For each move")->check(CLI::PositiveNumber);
    app.add_option("--starts", options.starts, "PGN or EPD files to start games from as well");
    app.add_option("--network", options.network, "Play with this network, not the built-in one");
    app.add_option("--samples", options.samples, "Append the games' samples to this file");
    app.add_option("--threads", options.threads)->check(CLI::Range(1, 1024));
    CLI11_PARSE(app, argc, argv);
    tune(options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
