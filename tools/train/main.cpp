// champion-train: fits a network to files of samples, and writes it in the engine's format.

#include "core/os/files.h"
#include "training/sample_file.h"
#include "training/trainer.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <thread>

namespace {

using namespace champion;

void run(const std::vector<std::string>& inputs, const std::string& output,
         const training::Recipe& recipe) {
    if (recipe.width % engine::Network::width_step != 0) {
        throw std::runtime_error(
            fmt::format("--width must be a multiple of {}", engine::Network::width_step));
    }
    std::vector<training::Sample> samples;
    for (const std::string& input : inputs) {
        if (const auto read = training::read_samples(input, samples); !read) {
            throw std::runtime_error(read.error());
        }
    }
    if (samples.size() < 2 * recipe.batch_size) {
        throw std::runtime_error(fmt::format("{} samples are too few to train on", samples.size()));
    }
    fmt::print("{} samples\n", samples.size());
    const auto model = training::train(std::move(samples), recipe, [](const auto& report) {
        fmt::print("epoch {:3}  training loss {:.6f}  validation loss {:.6f}\n", report.epoch,
                   report.training_loss, report.validation_loss);
        std::fflush(stdout);
    });
    if (const auto saved = os::replace_file(output, training::quantise(model).to_file()); !saved) {
        throw std::runtime_error(saved.error().english());
    }
}

} // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> inputs;
    std::string output;
    training::Recipe recipe{.threads = std::thread::hardware_concurrency()};
    CLI::App app("Trains a network on self-play samples.");
    app.option_defaults()->always_capture_default();
    app.add_option("FILE", inputs, "Files of samples")->required();
    app.add_option("--output", output, "The network file to write")->required();
    app.add_option("--width", recipe.width)->check(CLI::Range(32, engine::Network::widest));
    app.add_option("--epochs", recipe.epochs)->check(CLI::PositiveNumber);
    app.add_option("--batch", recipe.batch_size)->check(CLI::Range(256, 1 << 20));
    app.add_option("--rate", recipe.learning_rate)->check(CLI::Range(0.0, 1.0));
    app.add_option("--decay", recipe.weight_decay)->check(CLI::NonNegativeNumber);
    app.add_option("--result-weight", recipe.result_weight)->check(CLI::Range(0.0, 1.0));
    app.add_option("--threads", recipe.threads)->check(CLI::Range(1, 256));
    app.add_option("--seed", recipe.seed);
    CLI11_PARSE(app, argc, argv);
    run(inputs, output, recipe);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
