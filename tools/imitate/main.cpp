// Fits the engine's instinct to people's games, and measures how like a person an engine plays.

#include "choices.h"
#include "core/os/files.h"
#include "core/os/places.h"
#include "engines/arena/engine_player.h"
#include "fitting.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace {

using namespace champion;

struct Agreement {
    int asked = 0;
    int same = 0;

    void count(bool agrees) {
        ++asked;
        same += agrees ? 1 : 0;
    }
    void print(std::string_view what) const {
        fmt::print("{}: {} of {}, {:.1f}%\n", what, same, asked, 100.0 * same / asked);
    }
};

void measure(const std::string& games, const std::string& program) {
    arena::EnginePlayer engine({{os::find_program(program).value_or(program).string()}});
    if (const auto woken = engine.wake(); !woken) {
        throw std::runtime_error(woken.error().english());
    }
    Agreement moves;
    Agreement recaptures;
    imitation::for_each_choice(games, [&](const imitation::Choice& choice) {
        if (!choice.is_kept_aside || choice.is_bullet || choice.rating < 1100 ||
            choice.rating > 2000 || choice.game.position().move_number() <= 5) {
            return;
        }
        const auto reply = engine.ask({.game = choice.game,
                                       .limits = {.nodes = 100'000},
                                       .settings = {{"UCI_LimitStrength", "true"},
                                                    {"UCI_Elo", std::to_string(choice.rating)}}});
        const bool agrees = reply.answer.value().move == choice.move;
        moves.count(agrees);
        if (choice.move.to() == human::last_capture(choice.game)) {
            recaptures.count(agrees);
        }
    });
    moves.print("The person's move");
    recaptures.print("The person's recapture");
}

} // namespace

int main(int argc, char** argv) try {
    std::string games;
    std::string output;
    std::string engine = "champion-engine";
    int epochs = 6;
    CLI::App app("Measures how often an engine makes people's moves, or fits its instinct to them.",
                 "champion-imitate");
    app.add_option("GAMES", games, "PGN with ratings. Every fifth game is kept aside.")->required();
    app.add_option("--fit", output, "Fit an instinct, and write it to this file");
    app.add_option("--epochs", epochs)->check(CLI::PositiveNumber)->capture_default_str();
    app.add_option("--engine", engine, "The UCI engine to measure")->capture_default_str();
    CLI11_PARSE(app, argc, argv);
    if (output.empty()) {
        measure(games, engine);
    } else if (const auto written =
                   os::replace_file(output, imitation::fit(games, epochs).to_bytes());
               !written) {
        throw std::runtime_error(written.error().english());
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "champion-imitate: " << error.what() << '\n';
    return 1;
}
