#include "teaching/insights/report.h"

namespace champion::insights {
namespace {

/// The mean over the reviewed games, or over all until one is reviewed. It is given to fifty.
int rating_of(const Sample& sample, bool has_reviews) {
    std::int64_t sum = 0;
    std::int64_t count = 0;
    for (const PlayedGame& game : sample.games) {
        if (game.rating && (game.digest || !has_reviews)) {
            sum += *game.rating;
            ++count;
        }
    }
    return (static_cast<int>(count > 0 ? sum / count : sample.usual_rating) + 25) / 50 * 50;
}

void add_comparisons(Report& report, const Habits& habits, const Scales& scales,
                     const PeerModel& peers) {
    using Kind = Topic::Kind;

    const auto of_habit = [&](Habit habit) {
        return compare(habit, habits[habit], peers.frequency(habit, report.rating));
    };
    const auto of_topic = [&](Message name, const Topic& topic) {
        return compare(std::move(name), scales.weigh(topic));
    };
    report.skills = {
        of_topic(phrase("Insights", "Openings"), {.kind = Kind::stage, .stage = Stage::opening}),
        of_topic(phrase("Insights", "Middlegames"),
                 {.kind = Kind::stage, .stage = Stage::middlegame}),
        of_topic(phrase("Insights", "Endings"), {Kind::endings}),
        of_topic(phrase("Insights", "Seeing tactics"), {Kind::tactics_missed}),
        of_topic(phrase("Insights", "Seeing threats"), {Kind::tactics_allowed}),
        of_habit(Habit::winning_won_games),
        of_habit(Habit::saving_lost_games)};
    if (habits[Habit::running_short].occasions > 0) {
        report.clock = {
            of_habit(Habit::running_short),
            of_topic(phrase("Insights", "Playing short of time"), {Kind::short_of_time}),
            of_habit(Habit::hasty_errors)};
    }
    for (std::size_t index = 0; index < tactic_count; ++index) {
        const auto tactic = static_cast<Tactic>(index);
        const Message& name = facts_of(tactic).name;
        report.tactics.push_back({tactic, of_topic(name, {Kind::cause, {tactic, true}}),
                                  of_topic(name, {Kind::cause, {tactic, false}})});
    }
}

} // namespace

Message Report::basis() const {
    Message basis = phrase("Insights", "Games reviewed: %1 of %2.").with(reviewed, games);
    if (games < games_for_a_first_look) {
        basis = basis + phrase("Insights", "A first look needs at least %1 games.")
                            .with(games_for_a_first_look);
    } else if (reviewed < games_for_a_first_look) {
        basis = basis + phrase("Insights", "A first look needs %1 more.")
                            .with(games_for_a_first_look - reviewed);
    } else if (games_needed() > 0) {
        basis = basis + phrase("Insights", "This is a first look, and will be surer after %1 more.")
                            .with(games_needed());
    }
    return is_slanted ? basis + phrase("Insights", "They were picked by how they went, so they are "
                                                   "not compared with other players.")
                      : basis;
}

Report report_on(const Sample& sample, MoveStyle style, const PeerModel& peers) {
    const Ledger ledger = ledger_of(sample);
    Report report{sample.games.size(), ledger.games, rating_of(sample, ledger.games > 0),
                  sample.is_slanted};
    Habits habits{};
    for (const PlayedGame& game : sample.games) {
        count_habits(game, habits);
    }
    // To run short of time more often than the peers is part of the fault, and so no excuse for it.
    const Frequency hurry = habits[Habit::running_short];
    const double usual_hurry =
        hurry.occasions * peers.frequency(Habit::running_short, report.rating);
    const double shared_hurry = std::min(usual_hurry / std::max(hurry.times, 1), 1.0);
    report.advice = advise(sample, {ledger, peers, report.rating, shared_hurry}, style);
    if (report.reviewed >= games_for_a_first_look && !sample.is_slanted) {
        add_comparisons(report, habits, {ledger, peers, report.rating}, peers);
    }
    report.openings = results_by_opening(sample, peers, report.rating);
    report.trends = trends_in(sample, report.advice);
    return report;
}

} // namespace champion::insights
