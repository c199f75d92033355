// champion-train: fits a network to files of samples, and writes it in the engine's format.

#include "core/os/files.h"
#include "training/quantising.h"
#include "training/sample_file.h"
#include "training/tool.h"
#include "training/trainer.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <thread>

namespace {

using namespace champion;
using namespace champion::training;

struct Options {
    std::vector<std::string> inputs;
    std::string output;
    std::string start;
    engine::Shape shape;
    Recipe recipe{.threads = std::thread::hardware_concurrency()};
};

/// A network to start from makes the shape at least as large as its own.
Model starting_model(const Options& options) {
    engine::Shape shape = options.shape;
    std::optional<engine::Network> network;
    if (!options.start.empty()) {
        network = or_throw(engine::load_network(options.start));
        for (const auto size : {&engine::Shape::width, &engine::Shape::relation_width,
                                &engine::Shape::king_buckets}) {
            shape.*size = std::max(shape.*size, network->shape().*size);
        }
    }
    if (const std::string flaw = shape.flaw(); !flaw.empty()) {
        throw std::runtime_error(flaw);
    }
    return network ? enlarge(*network, shape) : Model(shape);
}

void print_report(const EpochReport& report) {
    const std::string training = fmt::format("training loss {:.6f}", report.training_loss);
    fmt::print("epoch {:3}  {:22}  validation loss {:.6f}\n", report.epoch,
               report.epoch > 0 ? training : "", report.validation_loss);
    std::fflush(stdout);
}

void run(const Options& options) {
    Model model = starting_model(options);
    std::vector<Sample> samples;
    for (const std::string& input : options.inputs) {
        or_throw(read_samples(input, samples));
    }
    if (samples.size() < 2 * options.recipe.batch_size) {
        throw std::runtime_error(fmt::format("{} samples are too few to train on", samples.size()));
    }
    fmt::print("{} samples\n", samples.size());
    model = train(std::move(model), std::move(samples), options.recipe, print_report);
    or_throw(os::replace_file(options.output, quantise(model).to_file()));
}

} // namespace

int main(int argc, char** argv) try {
    Options options;
    Recipe& recipe = options.recipe;
    CLI::App app("Trains a network on self-play samples.");
    app.option_defaults()->always_capture_default();
    app.add_option("FILE", options.inputs, "Files of samples")->required();
    app.add_option("--output", options.output, "The network file to write")->required();
    app.add_option("--from", options.start, "The network to start from");
    app.add_option("--width", options.shape.width, "A multiple of 32");
    app.add_option("--relation-width", options.shape.relation_width, "A multiple of 64");
    app.add_option("--king-buckets", options.shape.king_buckets, "1 or 4");
    app.add_option("--epochs", recipe.epochs)->check(CLI::PositiveNumber);
    app.add_option("--batch", recipe.batch_size)->check(CLI::Range(256, 1 << 20));
    app.add_option("--rate", recipe.learning_rate)->check(CLI::Range(0.0, 1.0));
    app.add_option("--decay", recipe.weight_decay)->check(CLI::NonNegativeNumber);
    app.add_option("--result-weight", recipe.aims.result_weight)->check(CLI::Range(0.0, 1.0));
    app.add_option("--uncertainty-weight", recipe.aims.uncertainty_weight)
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("--foresight", recipe.foresight)->check(CLI::Range(0.0, 1.0));
    app.add_option("--threads", recipe.threads)->check(CLI::Range(1, 256));
    app.add_option("--seed", recipe.seed);
    CLI11_PARSE(app, argc, argv);
    run(options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
