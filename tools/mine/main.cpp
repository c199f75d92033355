// Mines puzzles from games between our levels, and fits the estimate of their difficulty.

#include "core/os/files.h"
#include "difficulty.h"
#include "mining.h"
#include "teaching/coach/finding.h"
#include "teaching/puzzles/puzzle_file.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace {

using namespace champion;

std::vector<puzzles::Puzzle> puzzles_in(const std::string& file) {
    return puzzles::read_puzzles(os::read_file(file, std::size_t{1} << 28).value_or(""));
}

void save(const std::string& file, const std::map<std::string, puzzles::Puzzle>& puzzles) {
    std::string text(puzzles::puzzle_header);
    for (const auto& [id, puzzle] : puzzles) {
        text += row_of(puzzle);
    }
    if (const auto written = os::replace_file(file, text); !written) {
        throw std::runtime_error(written.error().english());
    }
}

coach::Motifs themes_with_fewer_than(std::size_t least,
                                     const std::map<std::string, puzzles::Puzzle>& puzzles) {
    coach::Motifs themes = coach::puzzle_themes();
    std::erase_if(themes, [&](coach::Motif theme) {
        return std::cmp_greater_equal(
            std::ranges::count_if(puzzles,
                                  [theme](const auto& each) {
                                      return std::ranges::count(each.second.motifs, theme) > 0;
                                  }),
            least);
    });
    return themes;
}

void mine(const std::string& file, std::size_t count, std::optional<std::size_t> scarce) {
    std::map<std::string, puzzles::Puzzle> puzzles;
    for (puzzles::Puzzle& puzzle : puzzles_in(file)) {
        puzzle.rating = mining::difficulty_of(puzzle);
        puzzles.emplace(puzzle.id, puzzle);
    }
    engine::ThreadPool team(engine::Judgement{});
    team.set_hash_size(4);
    Random random = Random::unpredictable();
    for (bool is_done = false; !is_done;) {
        constexpr int games_between_saves = 50;
        const coach::Motifs wanted =
            scarce ? themes_with_fewer_than(*scarce, puzzles) : coach::all_motifs();
        is_done = wanted.empty() || puzzles.size() >= count;
        for (int game = 0; game < games_between_saves && !is_done && puzzles.size() < count;
             ++game) {
            for (const puzzles::Puzzle& puzzle : mining::mine_a_game(team, random, wanted)) {
                puzzles.emplace(puzzle.id, puzzle);
            }
        }
        save(file, puzzles);
    }
}

void relabel(const std::string& file) {
    std::map<std::string, puzzles::Puzzle> puzzles;
    for (puzzles::Puzzle& puzzle : puzzles_in(file)) {
        puzzle.motifs = coach::motifs_of(coach::find_motifs({puzzle.game, puzzle.solution}));
        puzzles.emplace(puzzle.id, puzzle);
    }
    if (puzzles.empty()) {
        throw std::runtime_error("There are no puzzles in " + file + ".");
    }
    save(file, puzzles);
}

void fit(const std::string& file) {
    const std::vector<puzzles::Puzzle> puzzles = puzzles_in(file);
    double error = 0;
    for (const puzzles::Puzzle& puzzle : puzzles) {
        error += std::abs(mining::difficulty_of(puzzle) - puzzle.rating);
    }
    fmt::print("Over {} puzzles, the present weights are out by {:.0f} on average.\n",
               puzzles.size(), error / static_cast<double>(puzzles.size()));
    fmt::print("These fit best: {:.0f}\n", fmt::join(mining::fitted_weights(puzzles), ", "));
}

} // namespace

int main(int argc, char** argv) try {
    std::string file;
    std::size_t count = 2'400;
    std::optional<std::size_t> scarce;
    bool fits = false;
    bool relabels = false;
    CLI::App app("Adds puzzles to a file. It may be killed and started again.");
    app.add_option("FILE", file, "Puzzles, as CSV")->required();
    app.add_option("--count", count, "Stop when the file holds this many");
    app.add_option("--scarce", scarce, "Keep only puzzles on themes that have fewer than this");
    app.add_flag("--fit", fits, "Only fit the weights of difficulty to the file's ratings");
    app.add_flag("--relabel", relabels, "Only find the themes of the file's puzzles again")
        ->excludes("--fit");
    CLI11_PARSE(app, argc, argv);
    if (fits) {
        fit(file);
    } else if (relabels) {
        relabel(file);
    } else {
        mine(file, count, scarce);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
