// champion insights: what a player's reviewed games say about them.
#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/names.h"
#include "core/base/text.h"
#include "library/filter_options.h"
#include "library/subcommands.h"
#include "storage/library/samples.h"
#include "teaching/insights/report.h"

#include <fmt/format.h>

namespace champion::cli {
namespace {

using insights::Report;

struct InsightsCall {
    FilterOptions filters;
    std::size_t last = SIZE_MAX;
    bool json = false;
};

std::string name_in_english(const insights::OpeningResult& opening) {
    return opening.name.empty() ? "Other openings" : opening.name;
}

nlohmann::ordered_json as_json(const insights::Comparison& comparison) {
    return {{"name", comparison.name.english()},
            {"verdict", name_of(comparison.verdict).english()},
            {"text", comparison.figures.english()}};
}

nlohmann::ordered_json as_json(const insights::OpeningResult& opening) {
    nlohmann::ordered_json json{{"name", name_in_english(opening)},
                                {"colour", opening.side == Color::white ? "white" : "black"},
                                {"games", opening.games.size()},
                                {"won", opening.won},
                                {"drawn", opening.drawn},
                                {"lost", opening.lost},
                                {"slip", nullptr}};
    if (const auto& slip = opening.slip) {
        json["slip"] = {{"fen", to_fen(slip->line.position())},
                        {"played", to_uci(slip->move)},
                        {"better", to_uci(slip->better)},
                        {"games", slip->moments.size()}};
    }
    return json;
}

nlohmann::ordered_json as_json(const insights::Advice& advice) {
    return {{"key", advice.key},
            {"text", advice.text().english()},
            {"games", advice.games()},
            {"marked", advice.is_marked}};
}

nlohmann::ordered_json as_json(const insights::TacticResult& result) {
    return {{"key", facts_of(result.tactic).key},
            {"allowed", as_json(result.allowed)},
            {"missed", as_json(result.missed)}};
}

nlohmann::ordered_json as_json(const Report& report) {
    const auto list_of = [](const auto& items) {
        auto list = nlohmann::ordered_json::array();
        for (const auto& item : items) {
            list.push_back(as_json(item));
        }
        return list;
    };
    return {{"games", report.games},
            {"reviewed", report.reviewed},
            {"games_needed", report.games_needed()},
            {"rating", report.rating},
            {"advice", list_of(report.advice)},
            {"skills", list_of(report.skills)},
            {"clock", list_of(report.clock)},
            {"tactics", list_of(report.tactics)},
            {"openings", list_of(report.openings)}};
}

void print_openings(const Report& report) {
    constexpr std::size_t most = 15;
    fmt::print("\n{:<50} {:<6} {:>5} {:>5} {:>5} {:>5}  {}\n", "Opening", "As", "Games", "Won",
               "Drawn", "Lost", "Repeated slip");
    for (const auto& opening :
         std::span(report.openings).first(std::min(report.openings.size(), most))) {
        const auto& slip = opening.slip;
        fmt::print("{:<50.50} {:<6} {:>5} {:>5} {:>5} {:>5}  {}\n",
                   excerpt(name_in_english(opening)), name_of(opening.side).english(),
                   opening.games.size(), opening.won, opening.drawn, opening.lost,
                   slip ? fmt::format("{}, {} times",
                                      numbered_move(slip->line.position(), slip->move),
                                      slip->moments.size())
                        : "");
    }
}

void print(const Report& report) {
    print_line(report.basis());
    for (std::size_t index = 0; index < report.advice.size(); ++index) {
        fmt::print("\n{}. {}\n", index + 1, report.advice[index].text().english());
    }
    if (!report.skills.empty()) {
        fmt::print("\nBeside players of this rating (about {} at Lichess):\n", report.rating);
    }
    for (const auto* comparisons : {&report.skills, &report.clock}) {
        for (const insights::Comparison& each : *comparisons) {
            fmt::print("  {:<22} {:<12} {}\n", each.name.english(), name_of(each.verdict).english(),
                       each.figures.english());
        }
    }
    if (report.games > 0) {
        print_openings(report);
    }
}

Status run_insights(const InsightsCall& call) {
    library::Library library = open_library();
    auto sample = query_of(call.filters, library).and_then([&](const library::Query& query) {
        return library::sample_of(library, query, call.last);
    });
    if (!sample) {
        return complain(sample.error());
    }
    if (sample->player.empty()) {
        sample->usual_rating = users_rating().value_or(sample->usual_rating);
    }
    const Report report = insights::report_on(*sample);
    if (call.json) {
        fmt::print("{}", json_line(as_json(report)));
        return Status::done;
    }
    print(report);
    if (report.games_needed() > 0 && report.reviewed < report.games) {
        complain(phrase("Command", "note: to review more games, run: champion library review"));
    }
    return Status::done;
}

} // namespace

Action add_insights(CLI::App& command) {
    auto call = std::make_shared<InsightsCall>();
    add_last_option(command, call->last);
    add_filter_options(command, call->filters, "Only the games that reach this position");
    add_json_flag(command, call->json);
    return [call] { return run_insights(*call); };
}

} // namespace champion::cli
