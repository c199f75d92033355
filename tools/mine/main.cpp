// Mines puzzles from games between our levels, and fits the estimate of their difficulty.

#include "core/os/files.h"
#include "difficulty.h"
#include "hardships.h"
#include "mining.h"
#include "prospector.h"
#include "solving.h"
#include "teaching/puzzles/puzzle_file.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace {

using namespace champion;

std::vector<puzzles::Puzzle> puzzles_in(const std::string& file) {
    return puzzles::read_puzzles(os::read_file(file, std::size_t{1} << 28).value_or(""));
}

void write(const std::string& file, const std::string& text) {
    if (const auto written = os::replace_file(file, text); !written) {
        throw std::runtime_error(written.error().english());
    }
}

void save(const std::string& file, const std::map<std::string, puzzles::Puzzle>& puzzles) {
    std::string text(puzzles::puzzle_header);
    for (const auto& [id, puzzle] : puzzles) {
        text += row_of(puzzle);
    }
    write(file, text);
}

void mine(engine::ThreadPool& threads, const std::string& file, std::size_t count,
          const std::vector<std::string>& kinds) {
    constexpr int games_between_saves = 50;
    std::map<std::string, puzzles::Puzzle> puzzles;
    mining::Mix mix(count, kinds);
    const auto keep = [&](const std::vector<puzzles::Puzzle>& found) {
        for (const puzzles::Puzzle& puzzle : found) {
            if (puzzles.emplace(puzzle.id, puzzle).second) {
                mix.add(puzzle);
            }
        }
    };
    keep(puzzles_in(file));
    Random random = Random::unpredictable();
    while (!mix.is_complete()) {
        for (int game = 0; game < games_between_saves && !mix.is_complete(); ++game) {
            keep(mining::mine_a_game(threads, random, mix));
        }
        save(file, puzzles);
        std::cout << mix.report() << '\n' << std::flush;
    }
}

void relabel(engine::ThreadPool& threads, const std::string& file) {
    std::map<std::string, puzzles::Puzzle> puzzles;
    for (puzzles::Puzzle& puzzle : puzzles_in(file)) {
        puzzle.motifs = mining::motifs_in(threads, puzzle, 20'000);
        puzzle.rating = mining::difficulty_of(puzzle, threads);
        puzzles.emplace(puzzle.id, puzzle);
    }
    if (puzzles.empty()) {
        throw std::runtime_error("There are no puzzles in " + file + ".");
    }
    save(file, puzzles);
}

/// Fits to the even rows, and measures on the odd ones.
void fit(engine::ThreadPool& threads, const std::string& file, const std::string& weights) {
    std::array<std::vector<mining::RatedExample>, 2> halves;
    std::size_t row = 0;
    for (const puzzles::Puzzle& puzzle : puzzles_in(file)) {
        halves[++row % 2].push_back({mining::hardships_of(puzzle, threads), puzzle.rating});
    }
    if (row < 2) {
        throw std::runtime_error("There are too few puzzles in " + file + ".");
    }
    Random random(1);
    const auto difficulty = mining::Difficulty::fitted_to(halves[0], random);
    for (const auto& half : halves) {
        double error = 0;
        for (const mining::RatedExample& example : half) {
            error += std::abs(difficulty.rating_of(example.hardships) - example.rating);
        }
        fmt::print("Off by {:.0f} on average over the {} puzzles {}.\n",
                   error / static_cast<double>(half.size()), half.size(),
                   &half == halves.data() ? "that were fitted to" : "kept aside");
    }
    write(weights, difficulty.text());
}

} // namespace

int main(int argc, char** argv) try {
    std::string file;
    std::size_t count = 6'300;
    std::string weights;
    std::vector<std::string> kinds;
    bool relabels = false;
    CLI::App app("Adds puzzles to a file. It may be killed and started again.");
    app.add_option("FILE", file, "Puzzles, as CSV")->required();
    app.add_option("--count", count, "Stop when the file holds this many, and enough of each kind");
    app.add_option("--only", kinds, "Look only for these of the kinds that it reports as short");
    app.add_option("--fit", weights,
                   "Only fit the weights of difficulty to the file's ratings, and write them here");
    app.add_flag("--relabel", relabels,
                 "Only find the themes and ratings of the file's puzzles again")
        ->excludes("--fit");
    CLI11_PARSE(app, argc, argv);
    engine::ThreadPool threads(engine::Judgement{});
    threads.set_hash_size(1);
    if (!weights.empty()) {
        fit(threads, file, weights);
    } else if (relabels) {
        relabel(threads, file);
    } else {
        mine(threads, file, count, kinds);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
