// champion repertoire: the gaps in a repertoire, and where the user's games have left it.
#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/names.h"
#include "judge_pool.h"
#include "library/filter_options.h"
#include "library/subcommands.h"
#include "storage/profile/training_material.h"
#include "teaching/repertoire/audit.h"
#include "teaching/repertoire/repertoire_pgn.h"

#include <fmt/format.h>

namespace champion::cli {
namespace {

struct RepertoireCall {
    GamesFile file;
    Color side = Color::white;
    std::optional<int> rating;
    bool checks = false;
    JudgeChoice judge;
    bool json = false;
};

struct Findings {
    repertoire::Survey survey;
    std::vector<schedule::GameDeparture> departures;
    std::optional<std::vector<repertoire::UnsoundMove>> unsound;
};

Expected<std::vector<repertoire::UnsoundMove>> unsound_moves(const repertoire::Survey& survey,
                                                             const RepertoireCall& call) {
    repertoire::Audit audit(survey.own_moves, {call.side});
    const auto next = [&]() -> std::optional<uci::Request> {
        const std::optional<Line> line = audit.question();
        return line ? std::optional(coach::search_by(call.judge.program, *line,
                                                     variant_needed_by(line->start()),
                                                     coach::Effort::close))
                    : std::nullopt;
    };
    const auto hear = [&](const uci::Answer& answer) {
        analysis::Info opinion = coach::opinion_in(answer);
        opinion.score = coach::scaled(opinion.score, coach::scale_of(answer.engine));
        audit.hear(opinion);
    };
    return arena::EnginePool(arena::entry_for(call.judge.program), 1).work(next, hear).map([&] {
        return audit.unsound();
    });
}

nlohmann::ordered_json as_json(const Findings& findings) {
    const auto empty = nlohmann::ordered_json::array();
    nlohmann::ordered_json json{
        {"positions", findings.survey.positions}, {"gaps", empty}, {"departures", empty}};
    for (const auto& [line, move, probability] : findings.survey.gaps) {
        json["gaps"].push_back({{"fen", to_fen(line.position())},
                                {"move", to_uci(move)},
                                {"probability", std::round(probability * 1e5) / 1e5}});
    }
    for (const schedule::GameDeparture& each : findings.departures) {
        const repertoire::Departure& departure = each.departure;
        auto all = empty;
        for (const Move move : departure.prepared) {
            all.push_back(to_uci(move));
        }
        json["departures"].push_back({{"fen", to_fen(departure.line.position())},
                                      {"played", to_uci(departure.played)},
                                      {"prepared", all.front()},
                                      {"by", departure.is_own ? "me" : "opponent"},
                                      {"all_prepared", all},
                                      {"opponent", each.game.opponent},
                                      {"date", each.game.date.text()}});
    }
    if (findings.unsound) {
        json["unsound"] = empty;
        for (const auto& [branch, appraisal] : *findings.unsound) {
            json["unsound"].push_back({{"fen", to_fen(branch.line.position())},
                                       {"move", to_uci(branch.move)},
                                       {"better", to_uci(appraisal.best)},
                                       {"text", appraisal.remark.text.english()}});
        }
    }
    return json;
}

std::string moves_to(Line line, Move last) {
    line.play(last);
    return numbered_moves(line.start(), line.moves());
}

void print(const Findings& findings) {
    constexpr std::size_t most_departures = 20;
    fmt::print(
        "Positions: {}. Moves of your own: {}.\n\nThe likeliest moves that have no answer:\n",
        findings.survey.positions, findings.survey.own_moves.size());
    for (const auto& [line, move, probability] : findings.survey.gaps) {
        fmt::print("{:6.1f}%  {}\n", 100 * probability, moves_to(line, move));
    }
    fmt::print("\nGames of yours that left it: {}.\n", findings.departures.size());
    for (const auto& [game, departure] :
         std::span(findings.departures)
             .first(std::min(findings.departures.size(), most_departures))) {
        fmt::print("  {}  {:<8}  {}, where {} was prepared\n", game.date.text(),
                   departure.is_own ? "you" : "opponent",
                   moves_to(departure.line, departure.played),
                   write_move(departure.line.position(), departure.prepared.front()));
    }
    if (findings.unsound) {
        fmt::print("\nUnsound moves: {}.\n", findings.unsound->size());
        for (const auto& [branch, appraisal] : *findings.unsound) {
            fmt::print("  {}: {}\n", moves_to(branch.line, branch.move),
                       appraisal.remark.text.english());
        }
    }
}

Expected<Findings> findings_on(const repertoire::Repertoire& repertoire,
                               const RepertoireCall& call) {
    library::Library library = open_library();
    const int rating = call.rating.value_or(users_rating().value_or(1500));
    Findings findings{repertoire::survey_of(repertoire, rating)};
    auto departures = profile::departures_from(library, repertoire, SIZE_MAX);
    if (!departures) {
        return failure(departures.error());
    }
    findings.departures = std::move(*departures);
    if (!call.checks) {
        return findings;
    }
    return unsound_moves(findings.survey, call).map([&](auto unsound) {
        findings.unsound = std::move(unsound);
        return findings;
    });
}

Status run_repertoire(const RepertoireCall& call) {
    const auto import = open_games(call.file).and_then([&](pgn::Reader reader) {
        auto read = repertoire::read_repertoire(reader, call.side, call.file.path);
        warn_of_encoding(reader, call.file);
        return read;
    });
    if (!import) {
        return complain(import.error());
    }
    for (const Message& fault : import->faults) {
        complain(fault);
    }
    if (import->repertoire.is_empty()) {
        return import->faults.empty()
                   ? complain(phrase("Command", "%1 has no moves for a repertoire.")
                                  .with(call.file.path))
                   : Status::bad_input;
    }
    if (import->meant_for == ~call.side) {
        complain(phrase("Command", "warning: %1 says that it is for %2.")
                     .with(call.file.path, name_of(~call.side)));
    }
    const auto findings = findings_on(import->repertoire, call);
    if (!findings) {
        return complain(findings.error());
    }
    call.json ? fmt::print("{}", json_line(as_json(*findings))) : print(*findings);
    return import->faults.empty() ? Status::done : Status::bad_input;
}

} // namespace

Action add_repertoire(CLI::App& command) {
    auto call = std::make_shared<RepertoireCall>();
    add_games_file(command, call->file,
                   "PGN with variations, or a Lichess study; - is standard input");
    add_choice<Color>(command, "--as", call->side,
                      {{"white", Color::white}, {"black", Color::black}},
                      "The colour that you play");
    command.get_option("--as")->required();
    command.add_option("--rating", call->rating, "Of your opponents; by default your own")
        ->check(CLI::Range(Rating::lowest, Rating::highest));
    command.add_flag("--check", call->checks,
                     "Have an engine look for unsound moves among the likeliest");
    add_judge_option(command, call->judge.program);
    add_json_flag(command, call->json);
    return [call] { return run_repertoire(*call); };
}

} // namespace champion::cli
