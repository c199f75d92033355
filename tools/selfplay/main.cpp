// champion-selfplay: appends self-play samples to a file until it is stopped. With a rival, the
// same games are also a match.

#include "core/base/parallel.h"
#include "engines/arena/tally.h"
#include "training/sample_file.h"
#include "training/self_play.h"
#include "training/tool.h"
#include "training/tunables.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <mutex>

namespace {

using namespace champion;
using namespace champion::training;

struct Entrant {
    std::string network;
    std::string parameters;

    bool is_named() const { return !network.empty() || !parameters.empty(); }
    engine::Parameters read_parameters() const {
        return parameters.empty() ? engine::Parameters()
                                  : or_throw(Tuning::read(parameters)).rounded();
    }
};

struct Options {
    std::string output;
    std::vector<std::string> starts;
    Entrant player;
    Entrant rival;
    bool tapered = false;
    std::uint64_t nodes = 2'500;
    double wandering = 0;
    std::uint64_t samples = 100'000'000;
    int games = std::numeric_limits<int>::max();
    unsigned threads = std::thread::hardware_concurrency();
};

class Generator {
public:
    explicit Generator(const Options& options)
        : options_(options),
          network_(options.player.network),
          rival_network_(options.rival.network.empty() ? options.player.network
                                                       : options.rival.network),
          starts_(read_starts(options.starts)),
          writer_(or_throw(SampleWriter::open(options.output))) {}

    void run() {
        fmt::print("{} holds {} samples\n", options_.output, writer_.count());
        in_parallel(options_.threads, [this](std::size_t /*worker*/) { play(); });
        report();
    }

private:
    void play() {
        const auto player = new_player(options_.tapered ? engine::Judgement{.network = nullptr}
                                                        : network_.judgement(),
                                       options_.player.read_parameters());
        const auto rival = new_player(rival_network_.judgement(), options_.rival.read_parameters());
        Random random = Random::unpredictable();
        for (bool goes_on = true; goes_on;) {
            if (options_.rival.is_named()) {
                const PlayedPair pair = play_pair(*player, *rival, starts_, options_.nodes, random);
                goes_on = keep(pair.samples, pair.half_points);
            } else {
                goes_on = keep(
                    play_alone(*player, starts_, options_.nodes, options_.wandering, random), {});
            }
        }
    }

    /// Returns whether more is wanted.
    bool keep(std::span<const Sample> samples, std::span<const int> half_points) {
        const std::scoped_lock lock(mutex_);
        if (writer_.count() >= options_.samples || games_ >= options_.games) {
            return false;
        }
        if (!writer_.append(samples)) {
            throw std::runtime_error(options_.output + ": cannot be written");
        }
        games_ += half_points.empty() ? 1 : 2;
        if (!half_points.empty()) {
            tally_.add_pair(half_points[0], half_points[1]);
        }
        if (games_ % 1'000 == 0 && games_ < options_.games) {
            report();
        }
        return true;
    }

    void report() const {
        fmt::print("{} games, {} samples", games_, writer_.count());
        if (tally_.games() > 0) {
            const auto [elo, low, high] = tally_.elo();
            fmt::print(", +{} ={} -{}, {:+.0f} Elo ({:+.0f} to {:+.0f})", tally_.wins(),
                       tally_.draws(), tally_.losses(), elo, low, high);
        }
        fmt::print("\n");
        std::fflush(stdout);
    }

    const Options& options_;
    ChosenNetwork network_;
    ChosenNetwork rival_network_;
    Starts starts_;
    std::mutex mutex_; // Guards all below it.
    SampleWriter writer_;
    arena::Tally tally_;
    int games_ = 0;
};

} // namespace

int main(int argc, char** argv) try {
    Options options;
    CLI::App app("Appends self-play samples to a file. It may be killed and started again.");
    app.option_defaults()->always_capture_default();
    app.add_option("FILE", options.output, "The file to append to")->required();
    app.add_option("--starts", options.starts, "PGN or EPD files to start games from as well");
    app.add_option("--network", options.player.network,
                   "Play with this network, not the built-in one");
    app.add_option("--parameters", options.player.parameters,
                   "Search with the values in this file");
    app.add_flag("--tapered", options.tapered, "Play with the hand-written evaluation");
    app.add_option("--rival-network", options.rival.network, "Play a match against this network");
    app.add_option("--rival-parameters", options.rival.parameters,
                   "Play a match against these values");
    app.add_option("--nodes", options.nodes, "No iteration starts after this many nodes")
        ->check(CLI::PositiveNumber);
    app.add_option("--wander", options.wandering,
                   "The share of quiet moves that are made at random, except in a match")
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("--samples", options.samples, "Stop when the file holds this many");
    app.add_option("--games", options.games, "Stop after this many games");
    app.add_option("--threads", options.threads)->check(CLI::Range(1, 1024));
    CLI11_PARSE(app, argc, argv);
    Generator(options).run();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
