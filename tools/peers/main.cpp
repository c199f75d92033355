// Fits the figures of the user's peers, and makes games in which a weakness is planted.
// docs/insights.md says how it is used.
#include "chess/pgn/writer.h"
#include "fitting.h"
#include "planting.h"
#include "storage/library/samples.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <iostream>

namespace {

using namespace champion;

/// Both players of each reviewed game, with their ratings as Lichess gave them.
std::vector<insights::PlayedGame> players_in(const std::string& folder) {
    library::Library library(folder);
    std::vector<insights::PlayedGame> players;
    const insights::Sample sample = library::sample_of(library, {}).value();
    for (insights::PlayedGame game : sample.games) {
        const catalogue::Header header =
            library::list_games(library, {&game.id, 1}).value()[0].summary.header;
        for (const Color side : both_colors) {
            game.side = side;
            game.rating = header.ratings[side];
            if (game.digest && game.rating > 0) {
                players.push_back(game);
            }
        }
    }
    return players;
}

} // namespace

int main(int argc, char** argv) try {
    CLI::App app("The figures of the user's peers");
    app.require_subcommand(1);

    std::string folder;
    CLI::App* fit = app.add_subcommand("fit", "Print fitted_peers.cpp");
    fit->add_option("LIBRARY", folder, "A library of reviewed games")->required();
    fit->callback([&] { fmt::print("{}", peers::source_of(peers::fit(players_in(folder)))); });

    peers::Planting planting;
    CLI::App* plant = app.add_subcommand("plant", "Print games of “me” against “other”");
    plant->add_option("WEAKNESS", planting.weakness, "The one that “me” has")
        ->required()
        ->transform(CLI::CheckedTransformer(peers::plants_by_name()));
    plant->add_option("--games", planting.games);
    plant->add_option("--rating", planting.rating);
    plant->add_option("--seed", planting.seed);
    plant->callback([&] {
        for (const Game& game : peers::planted_games(planting)) {
            fmt::print("{}", pgn::write_game(game));
        }
    });

    CLI11_PARSE(app, argc, argv);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "champion-peers: " << error.what() << '\n';
    return 1;
}
