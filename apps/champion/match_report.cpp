#include "match_report.h"

#include "commands.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

const char* verdict_word(std::optional<bool> verdict) {
    if (!verdict) {
        return "undecided";
    }
    return *verdict ? "accepted" : "rejected";
}

} // namespace

std::string progress_line(const arena::Standing& standing) {
    const arena::Tally& tally = standing.tally;
    const auto [elo, low, high] = tally.elo();
    return fmt::format("{} games: +{} ={} -{}, {:.1f}%, Elo {:+.0f} ({:+.0f} to {:+.0f})",
                       tally.games(), tally.wins(), tally.draws(), tally.losses(),
                       100 * tally.score(), elo, low, high);
}

std::string match_summary(const arena::Standing& standing, std::optional<arena::Hypotheses> test) {
    std::string text = fmt::format("{} against {}\n{}\n", standing.names[0], standing.names[1],
                                   progress_line(standing));
    if (test) {
        text +=
            fmt::format("SPRT of {:g} against {:g}: log-likelihood ratio {:.2f} of ±{:.2f}, {}\n",
                        test->elo1, test->elo0, standing.tally.log_likelihood_ratio(*test),
                        arena::Tally::decisive_ratio, verdict_word(standing.tally.verdict(*test)));
    }
    for (const int side : {0, 1}) {
        const auto [crashes, illegal_moves, losses_on_time] = standing.forfeits[side];
        text += fmt::format("{}: {} crashes, {} illegal moves, {} losses on time\n",
                            standing.names[side], crashes, illegal_moves, losses_on_time);
    }
    return text;
}

std::string match_json(const arena::Standing& standing, std::optional<arena::Hypotheses> test) {
    const arena::Tally& tally = standing.tally;
    const auto [elo, low, high] = tally.elo();
    nlohmann::ordered_json json{{"games", tally.games()},
                                {"wins", tally.wins()},
                                {"draws", tally.draws()},
                                {"losses", tally.losses()},
                                {"pairs", tally.pairs()},
                                {"score", tally.score()},
                                {"elo", elo},
                                {"elo_low", low},
                                {"elo_high", high}};
    if (test) {
        json["sprt"] = {{"llr", tally.log_likelihood_ratio(*test)},
                        {"verdict", verdict_word(tally.verdict(*test))}};
    }
    for (const int side : {0, 1}) {
        const arena::Forfeits& forfeits = standing.forfeits[side];
        json["engines"].push_back({{"name", standing.names[side]},
                                   {"crashes", forfeits.crashes},
                                   {"illegal_moves", forfeits.illegal_moves},
                                   {"losses_on_time", forfeits.losses_on_time}});
    }
    return json_line(json);
}

} // namespace champion::cli
