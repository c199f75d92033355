// champion-engine: speaks UCI on standard input and output, and ends when its input closes.

#include "core/cli/command_line.h"
#include "core/os/session.h"
#include "core/os/signals.h"
#include "engines/engine/bench.h"
#include "engines/engine/uci_session.h"

#include <fmt/format.h>

#include <iostream>

namespace {

using namespace champion;

void converse() {
    engine::UciSession session([](const std::string& line) {
        std::fputs((line + '\n').c_str(), stdout);
        std::fflush(stdout);
    });
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line) && session.receive(line);) {
    }
}

void bench(std::span<const engine::Kernels> targets, engine::Depth depth) {
    for (const engine::Kernels& kernels : targets) {
        const auto result = engine::run_bench({.kernels = kernels}, depth);
        fmt::print("{}\n{} nodes {} nps\n", kernels.target, result.nodes,
                   result.nodes_per_second());
    }
}

} // namespace

int main(int argc, char** argv) try {
    os::survive_file_size_limit();
    os::prepare_standard_streams();
    CLI::App app("A chess engine that speaks UCI", "champion-engine");
    engine::Depth depth = engine::usual_bench_depth;
    auto* once = app.add_subcommand("bench", "Search fixed positions, and print nodes and speed");
    auto* on_each =
        app.add_subcommand("bench-targets", "Do that on each vector target that can run here");
    for (CLI::App* command : {once, on_each}) {
        command->add_option("DEPTH", depth, "Half-moves")
            ->check(CLI::Range(1, engine::deepest_ply - 1));
    }
    app.require_subcommand(0, 1);
    if (const auto answered = cli::parse(app, argc, argv)) {
        return *answered;
    }
    if (*once || *on_each) {
        const std::span targets = engine::available_kernels();
        bench(*once ? targets.first(1) : targets, depth);
    } else {
        converse();
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "champion-engine: " << error.what() << '\n';
    return 1;
}
