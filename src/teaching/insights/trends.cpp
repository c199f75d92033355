#include "teaching/insights/trends.h"

#include <algorithm>

namespace champion::insights {
namespace {

/// `figure_of` is given a game and its place, and may have no figure for it.
std::vector<Trend::Point> points_of(const Sample& sample, const auto& figure_of) {
    constexpr std::size_t shortest_run = 10;
    constexpr std::size_t most_points = 12;
    std::vector<Trend::Point> games;
    for (std::size_t place = sample.games.size(); place-- > 0;) {
        if (const std::optional<double> figure = figure_of(sample.games[place], place)) {
            games.push_back({sample.games[place].date, *figure});
        }
    }
    std::vector<Trend::Point> points(std::min(games.size() / shortest_run, most_points));
    for (std::size_t run = 0; run < points.size(); ++run) {
        const std::size_t first = run * games.size() / points.size();
        const std::size_t size = (run + 1) * games.size() / points.size() - first;
        points[run].date = games[first + size / 2].date;
        for (const Trend::Point& game : std::span(games).subspan(first, size)) {
            points[run].value += game.value / static_cast<double>(size);
        }
    }
    return points;
}

std::optional<double> accuracy_in(const PlayedGame& game, std::size_t /*place*/) {
    constexpr std::size_t telling_plies = 12;
    return game.digest && game.digest->plies() >= telling_plies
               ? std::optional<double>(game.digest->accuracy[game.side])
               : std::nullopt;
}

std::optional<double> blunders_in(const PlayedGame& game, std::size_t /*place*/) {
    if (!game.digest) {
        return std::nullopt;
    }
    double blunders = 0;
    for (std::size_t ply = game.digest->first_ply_of(game.side); ply < game.digest->plies();
         ply += 2) {
        blunders += game.digest->turns[ply].grade == coach::Grade::blunder ? 1 : 0;
    }
    return blunders;
}

std::optional<double> rating_in(const PlayedGame& game, std::size_t /*place*/) {
    return game.rating;
}

} // namespace

std::vector<Trend> trends_in(const Sample& sample, std::span<const Advice> advice) {
    std::vector<Trend> trends{
        {phrase("Insights", "Accuracy"),
         phrase("Insights", "How near the moves came to the best. Higher is better."), true,
         points_of(sample, accuracy_in)},
        {phrase("Insights", "Blunders"), phrase("Insights", "In an average game. Lower is better."),
         false, points_of(sample, blunders_in)},
        {phrase("Insights", "Rating"), phrase("Insights", "On the scale of Lichess's rapid games."),
         false, points_of(sample, rating_in)}};
    for (const Advice& each : advice) {
        const auto has_the_error = [&](const PlayedGame& game, std::size_t place) {
            const bool has = std::ranges::binary_search(each.moments, place, {}, &Moment::game);
            return game.digest ? std::optional(has ? 100.0 : 0.0) : std::nullopt;
        };
        if (!each.moments.empty()) {
            trends.push_back(
                {each.heading,
                 phrase("Insights", "The share of games with this error. Lower is better."), true,
                 points_of(sample, has_the_error)});
        }
    }
    std::erase_if(trends, [](const Trend& trend) { return trend.points.size() < 2; });
    return trends;
}

} // namespace champion::insights
