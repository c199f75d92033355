#include "teaching/insights/weakness.h"

#include <algorithm>
#include <cmath>

namespace champion::insights {
namespace {

constexpr int fewest_games = 3;
constexpr double marked_ratio = 1.5;

// The peers' figures are allowed to be out by this factor. Beyond it, chance must be this many
// standard deviations away, since about thirty topics are tried.
constexpr double tolerance = 1.25;
constexpr double marked_evidence = 3;
constexpr double likely_evidence = 2;

std::vector<Topic> trainable_topics() {
    std::vector<Topic> topics;
    for (std::size_t index = 0; index < 2 * tactic_count; ++index) {
        topics.push_back({Topic::Kind::cause, Cause::numbered(index)});
    }
    for (const Stage stage : {Stage::opening, Stage::pawn_ending, Stage::rook_ending,
                              Stage::minor_ending, Stage::queen_ending}) {
        topics.push_back({.kind = Topic::Kind::stage, .stage = stage});
    }
    for (const auto kind :
         {Topic::Kind::endings, Topic::Kind::won_positions, Topic::Kind::short_of_time}) {
        topics.push_back({kind});
    }
    return topics;
}

/// Advice as wide as "play the ending better" is worth giving only if that is really weak.
bool is_wide(const Topic& topic) {
    return topic.kind == Topic::Kind::endings || topic.kind == Topic::Kind::won_positions ||
           (topic.kind == Topic::Kind::stage && topic.stage == Stage::opening);
}

struct Assessment {
    Topic topic;
    Toll toll;
    double ratio = 1;    // To what the player's other errors lead one to expect.
    double evidence = 0; // In standard deviations.
    double gain = 0;

    bool is_marked() const { return ratio >= marked_ratio && evidence >= marked_evidence; }
};

/// The root of the deviance of a binomial share, where it is above the odds that are expected.
double evidence_against(double odds, double cost, double rest, double dispersion) {
    const double expected = (cost + rest) * odds / (1 + odds);
    const double deviance =
        cost * std::log(cost / expected) + rest * std::log(rest / (cost + rest - expected));
    return cost > expected ? std::sqrt(2 * std::max(deviance, 0.0) / dispersion) : 0;
}

Assessment assess(const Topic& topic, const Scales& scales, const Toll& whole) {
    // Until there is more to go by, the player is taken to be like the peers, for so many points.
    constexpr double prior = 150;
    constexpr double least_usual_share = 0.012;
    constexpr double trainable_share = 0.25; // Even of a cost that is no more than usual.

    const Toll toll = scales.weigh(topic);
    if (toll.games < fewest_games || toll.usual <= 0) {
        return {topic, toll};
    }
    const double rest = whole.cost - toll.cost + prior;
    // The peers' games had few errors of the rarest kinds, so their figures for those are unsure.
    const double usual = std::max(toll.usual, least_usual_share * whole.usual);
    const double odds = usual / (whole.usual - toll.usual + prior);
    const double expected = rest * odds;
    const double likely_cost = expected * (toll.cost + prior) / (expected + prior);
    return {topic, toll, toll.cost / expected,
            evidence_against(tolerance * odds, toll.cost, rest, toll.dispersion),
            likely_cost - (1 - trainable_share) * expected};
}

/// Of each topic that has errors in enough games.
std::vector<Assessment> assess_all(const Scales& scales) {
    const Toll whole = scales.weigh(std::nullopt);
    std::vector<Assessment> all;
    for (const Topic& topic : trainable_topics()) {
        if (const Assessment each = assess(topic, scales, whole); each.toll.games >= fewest_games) {
            all.push_back(each);
        }
    }
    return all;
}

/// Its figures are of all the errors, with none set aside, as the player would count them.
Weakness weakness_from(const Assessment& found, const Scales& scales) {
    constexpr double most_times_as_many = 5;
    const Toll whole = scales.weigh(std::nullopt);
    const Toll toll = scales.weigh(found.topic);
    Weakness weakness{.topic = found.topic,
                      .errors = scales.errors_in(found.topic),
                      .share = toll.cost / whole.cost,
                      .usual_share = toll.usual / whole.usual,
                      .is_marked = found.is_marked(),
                      .is_likely = found.ratio >= marked_ratio && found.evidence >= likely_evidence,
                      .gain = found.gain};
    // Evidence grows as the root of the number of games.
    const double times_as_many = std::pow(marked_evidence / std::max(found.evidence, 0.01), 2);
    if (!weakness.is_marked && found.ratio >= marked_ratio && times_as_many <= most_times_as_many) {
        weakness.games_to_tell =
            10 * static_cast<std::size_t>(std::ceil((times_as_many - 1) * scales.games() / 10));
    }
    return weakness;
}

} // namespace

std::vector<Weakness> find_weaknesses(const Scales& scales) {
    std::vector<Weakness> found;
    Scales unexplained = scales;
    for (;;) {
        const std::vector<Assessment> all = assess_all(unexplained);
        const auto clearest = std::ranges::max_element(all, {}, [](const Assessment& each) {
            return std::pair(each.is_marked(), each.evidence);
        });
        if (clearest == all.end() || !clearest->is_marked()) {
            break;
        }
        found.push_back(weakness_from(*clearest, scales));
        unexplained.set_aside(clearest->topic);
    }
    for (const Assessment& each : assess_all(unexplained)) {
        if (!is_wide(each.topic) || each.ratio >= marked_ratio) {
            found.push_back(weakness_from(each, scales));
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Weakness::rank);
    return found;
}

} // namespace champion::insights
