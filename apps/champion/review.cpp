#include "chess/notation/uci_move.h"
#include "chess/pgn/writer.h"
#include "commands.h"
#include "judge_pool.h"
#include "teaching/coach/annotation.h"
#include "teaching/coach/summary.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct ReviewCall {
    GamesFile file;
    JudgeChoice judge;
    bool is_brisk = false;
    bool json = false;
};

double to_a_tenth(double value) {
    return std::round(value * 10) / 10;
}

nlohmann::json figure_or_null(std::optional<double> figure) {
    return figure ? nlohmann::json(to_a_tenth(*figure)) : nullptr;
}

nlohmann::ordered_json summary_as_json(const coach::Summary& summary) {
    nlohmann::ordered_json json{{"text", summary.text().english()},
                                {"lesson", text_or_null(summary.lesson)}};
    for (const coach::Phase phase : coach::all_phases) {
        json["accuracy"][std::string(coach::phase_keys[phase])] =
            figure_or_null(summary.accuracy[phase]);
    }
    for (std::size_t index = 0; index < coach::grade_keys.values.size(); ++index) {
        json["verdicts"][std::string(coach::grade_keys.values[index])] =
            summary.counts.values[index];
    }
    json["short_of_time"] = nullptr;
    if (const auto& trouble = summary.time_trouble) {
        json["short_of_time"] = {{"seconds", trouble->threshold / 1s},
                                 {"moves", trouble->moves},
                                 {"errors", trouble->errors}};
    }
    return json;
}

nlohmann::ordered_json review_as_json(const coach::Review& review, const Game& game) {
    const Variant variant = game.variant;
    nlohmann::ordered_json accuracy;
    nlohmann::ordered_json summaries;
    for (const Color side : both_colors) {
        const char* key = side == Color::white ? "white" : "black";
        accuracy[key] = figure_or_null(review.accuracy()[side]);
        summaries[key] = summary_as_json(coach::summarise(review, game, side));
    }
    auto moves = nlohmann::ordered_json::array();
    for (std::size_t ply = 0; ply < review.plies(); ++ply) {
        const coach::Appraisal& appraisal = *review.appraisal(ply);
        moves.push_back(
            {{"move", to_uci(appraisal.move, variant)},
             {"best", to_uci(appraisal.best, variant)},
             {"verdict", coach::grade_keys[appraisal.grade]},
             {"motifs", coach::keys_of(appraisal.remark.motifs)},
             {"text", appraisal.remark.text.english()},
             {"lesson", text_or_null(appraisal.remark.lesson)},
             {"loss", to_a_tenth(appraisal.loss)},
             {"white_chance", to_a_tenth(*review.chance(ply + 1))},
             {"white_standing", to_a_tenth(*review.standing(ply + 1))},
             {"praise",
              appraisal.merit ? nlohmann::json(coach::merit_keys[*appraisal.merit]) : nullptr},
             {"detail", appraisal.remark.detail.english()}});
    }
    return {{"accuracy", accuracy},
            {"moves", moves},
            {"turning_points", review.turning_points()},
            {"judge", text_or_null(review.judge())},
            {"summary", summaries}};
}

Status run_review(const ReviewCall& call) {
    JudgePool judges(call.judge);
    return for_each_game(call.file, [&](const pgn::Reading& reading) -> Expected<bool> {
        const Game& game = reading.game;
        coach::Review review(game.tree.line_to(game.tree.end_of_line()), game.variant,
                             {.program = call.judge.program,
                              .rating = coach::rating_in(game.tags),
                              .thoroughness = call.is_brisk ? coach::Thoroughness::brisk
                                                            : coach::Thoroughness::full});
        if (review.plies() < game.tree.ply(game.tree.end_of_line())) {
            complain(phrase("Command", "warning: game %1 is reviewed only up to its null move.")
                         .with(reading.number));
        }
        const Message title = phrase("Command", "game %1").with(reading.number);
        if (const auto done = judges.finish(review, title); !done) {
            return failure(done.error());
        }
        fmt::print("{}", call.json ? json_line(review_as_json(review, game))
                                   : pgn::write_game(coach::annotated(game, review)));
        return std::fflush(stdout) == 0;
    });
}

} // namespace

Action add_review(CLI::App& command) {
    auto call = std::make_shared<ReviewCall>();
    add_games_file(command, call->file, "PGN, perhaps compressed; - is standard input");
    add_judge_choice(command, call->judge);
    command.add_flag("--brisk", call->is_brisk, "Search less, as a review of many games does");
    command.add_flag("--json", call->json, "Write one JSON object for each game");
    return [call] { return run_review(*call); };
}

} // namespace champion::cli
