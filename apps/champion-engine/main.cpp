// champion-engine: speaks UCI on standard input and output, and ends when its input closes.

#include "base/text.h"
#include "base/version.h"
#include "engine/bench.h"
#include "engine/uci_session.h"

#include <fmt/format.h>

#include <iostream>

namespace {

using namespace champion;

constexpr std::string_view usage = R"(Usage:
  champion-engine                         speak UCI on standard input and output
  champion-engine bench [DEPTH]           search fixed positions; print nodes and speed
  champion-engine bench-targets [DEPTH]   the same on each vector target that can run here
  champion-engine --version
)";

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
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        converse();
        return 0;
    }
    const std::string_view command = arguments.front();
    const auto depth = argc == 2 ? engine::usual_bench_depth : parse_number<int>(arguments[1]);
    const std::span targets = engine::available_kernels();
    if (command == "--version") {
        fmt::print("champion-engine {}\n", version());
    } else if (command == "--help" || command == "-h") {
        fmt::print("{}", usage);
    } else if ((command == "bench" || command == "bench-targets") && argc <= 3 && depth > 0 &&
               depth < engine::deepest_ply) {
        bench(command == "bench" ? targets.first(1) : targets, *depth);
    } else {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "champion-engine: " << error.what() << '\n';
    return 1;
}
