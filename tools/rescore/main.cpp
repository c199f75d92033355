// champion-rescore: copies a file of samples, and searches each one again on the way.

#include "core/base/parallel.h"
#include "training/rescoring.h"
#include "training/sample_file.h"
#include "training/self_play.h"
#include "training/tool.h"

#include <CLI/CLI.hpp>

namespace {

using namespace champion;
using namespace champion::training;

constexpr std::size_t samples_in_a_part = 1'000;

void copy_rescored(const std::string& input, const std::string& output,
                   const ChosenNetwork& network, std::uint64_t nodes) {
    std::vector<Sample> samples;
    or_throw(read_samples(input, samples));
    SampleWriter writer = or_throw(SampleWriter::open(output));
    const std::size_t parts = std::size_t{4} * std::thread::hardware_concurrency();
    while (writer.count() < samples.size()) {
        const auto left = std::span(samples).subspan(writer.count());
        const auto round = left.first(std::min(left.size(), parts * samples_in_a_part));
        in_parallel(parts, [&](std::size_t part) {
            const std::size_t first = round.size() * part / parts;
            rescore(round.subspan(first, round.size() * (part + 1) / parts - first),
                    *new_player(network.judgement()), nodes);
        });
        if (!writer.append(round)) {
            throw std::runtime_error(output + ": cannot be written");
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    std::string input;
    std::string output;
    std::string network;
    std::uint64_t nodes = 2'500;
    CLI::App app("Scores samples again. It may be killed and started again.");
    app.option_defaults()->always_capture_default();
    app.add_option("OLD", input, "The file of samples to read")->required();
    app.add_option("NEW", output, "The file to write, or to go on with")->required();
    app.add_option("--network", network, "Search with this network, not the built-in one");
    app.add_option("--nodes", nodes, "No iteration starts after this many nodes")
        ->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);
    copy_rescored(input, output, ChosenNetwork(network), nodes);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
