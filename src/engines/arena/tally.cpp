#include "engines/arena/tally.h"

#include <algorithm>
#include <cmath>

namespace champion::arena {
namespace {

/// A clean sweep has no finite Elo, so the scale stops at about 1200.
double elo_of(double score) {
    score = std::clamp(score, 0.001, 0.999);
    return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

} // namespace

void Tally::add_pair(int first_game, int second_game) {
    ++games_.at(first_game);
    ++games_.at(second_game);
    ++pairs_.at(first_game + second_game);
}

double Tally::score() const {
    return games() == 0 ? 0.5 : (wins() + draws() / 2.0) / games();
}

/// One imaginary pair, spread over the five results, keeps a few equal pairs from looking certain.
double Tally::variance_of_score() const {
    double squares = 0;
    for (std::size_t half_points = 0; half_points < pairs_.size(); ++half_points) {
        const double deviation = static_cast<double>(half_points) / 4 - score();
        squares += (pairs_[half_points] + 0.2) * deviation * deviation;
    }
    const double count = games() / 2.0 + 1;
    return squares / count / std::max(count - 1, 1.0);
}

EloEstimate Tally::elo() const {
    const double margin = 1.96 * std::sqrt(variance_of_score());
    return {elo_of(score()), elo_of(score() - margin), elo_of(score() + margin)};
}

/// The normal approximation to the generalised sequential probability ratio test.
double Tally::log_likelihood_ratio(Hypotheses hypotheses) const {
    const double low = score_of(hypotheses.elo0);
    const double high = score_of(hypotheses.elo1);
    return (high - low) * (2 * score() - low - high) / (2 * variance_of_score());
}

std::optional<bool> Tally::verdict(Hypotheses hypotheses) const {
    const double ratio = log_likelihood_ratio(hypotheses);
    return std::abs(ratio) >= decisive_ratio ? std::optional(ratio > 0) : std::nullopt;
}

} // namespace champion::arena
