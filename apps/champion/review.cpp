#include "arena/crew.h"
#include "coach/annotation.h"
#include "commands.h"
#include "notation/uci_move.h"
#include "os/descriptor.h"
#include "os/places.h"
#include "pgn/writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace champion::cli {
namespace {

struct ReviewCall {
    GamesFile file;
    std::size_t engines = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    bool json = false;
};

double to_a_tenth(double value) {
    return std::round(value * 10) / 10;
}

nlohmann::ordered_json review_as_json(const coach::Review& review, Variant variant) {
    nlohmann::ordered_json accuracy;
    for (const Color side : both_colors) {
        const auto figure = review.accuracy()[side];
        accuracy[side == Color::white ? "white" : "black"] =
            figure ? nlohmann::json(to_a_tenth(*figure)) : nullptr;
    }
    auto moves = nlohmann::ordered_json::array();
    for (std::size_t ply = 0; ply < review.plies(); ++ply) {
        const coach::Appraisal& appraisal = *review.appraisal(ply);
        moves.push_back({{"move", to_uci(appraisal.move, variant)},
                         {"best", to_uci(appraisal.best, variant)},
                         {"verdict", coach::grade_keys[appraisal.grade]},
                         {"motifs", coach::keys_of(appraisal.remark.motifs)},
                         {"text", appraisal.remark.text.english()},
                         {"lesson", text_or_null(appraisal.remark.lesson)},
                         {"loss", to_a_tenth(appraisal.loss)},
                         {"white_chance", to_a_tenth(*review.chance(ply + 1))}});
    }
    return {{"accuracy", accuracy}, {"moves", moves}, {"turning_points", review.turning_points()}};
}

Status run_review(const ReviewCall& call) {
    auto reader = open_games(call.file);
    if (!reader) {
        return complain(reader.error());
    }
    const std::string engine = "champion-engine";
    arena::Crew crew({{os::find_program(engine).value_or(engine).string()}}, call.engines);
    const bool shows_progress = os::errors_go_to_a_terminal();
    Status status = Status::done;
    while (const auto reading = reader->next()) {
        if (reading->fault) {
            status = complain_of_game(*reading, call.file.path);
            continue;
        }
        const Game& game = reading->game;
        coach::Review review(game.tree.line_to(game.tree.end_of_line()), game.variant);
        if (review.plies() < game.tree.ply(game.tree.end_of_line())) {
            complain(phrase("Command", "warning: game %1 is reviewed only up to its null move.")
                         .with(reading->number));
        }
        const auto hear = [&](const uci::Answer& answer) {
            review.hear(answer);
            if (shows_progress) {
                fmt::print(stderr, "game {}: {:3.0f}%\r", reading->number, 100 * review.progress());
            }
        };
        if (const auto done = crew.work([&] { return review.next_search(); }, hear); !done) {
            return complain(done.error());
        }
        fmt::print("{}", call.json ? json_line(review_as_json(review, game.variant))
                                   : pgn::write_game(coach::annotated(game, review)));
        if (std::fflush(stdout) != 0) {
            break;
        }
    }
    warn_of_encoding(*reader, call.file);
    return status;
}

} // namespace

Action add_review(CLI::App& command) {
    auto call = std::make_shared<ReviewCall>();
    add_games_file(command, call->file, "PGN, perhaps compressed; - is standard input");
    command.add_option("--engines", call->engines, "How many search at once; one a core, up to 8")
        ->check(CLI::Range(1, 256));
    command.add_flag("--json", call->json, "Write one JSON object for each game");
    return [call] { return run_review(*call); };
}

} // namespace champion::cli
