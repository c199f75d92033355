#include "teaching/insights/comparison.h"

#include <algorithm>
#include <cmath>

namespace champion::insights {
namespace {

using Verdict = Comparison::Verdict;

/// `lead` is the logarithm of a ratio, above zero where the player is better, and `doubt` is its
/// standard deviation. Only what is left of it beyond all reasonable doubt is claimed.
void judge(Comparison& comparison, double lead, double doubt) {
    const double proven = std::abs(lead) - 1.65 * std::hypot(doubt, 0.07); // The peers' own doubt.
    comparison.lead = std::clamp(lead / std::log(3.0), -1.0, 1.0);
    if (proven > std::log(1.4)) {
        comparison.verdict = lead > 0 ? Verdict::much_better : Verdict::much_worse;
    } else if (proven > 0) {
        comparison.verdict = lead > 0 ? Verdict::better : Verdict::worse;
    } else {
        constexpr double most_doubt = 0.35;
        comparison.verdict = doubt > most_doubt ? Verdict::too_few : Verdict::level;
    }
}

Comparison named(Habit habit) {
    switch (habit) {
    case Habit::winning_won_games:
        return {phrase("Insights", "Winning won games"),
                phrase("Insights", "Won: %1 of %2 won positions (%3%). Usual: %4%.")};
    case Habit::saving_lost_games:
        return {phrase("Insights", "Saving lost games"),
                phrase("Insights", "Saved: %1 of %2 lost positions (%3%). Usual: %4%.")};
    case Habit::running_short:
        return {phrase("Insights", "Keeping time in hand"),
                phrase("Insights", "Short of time: %1 of %2 games with clocks (%3%). Usual: %4%.")};
    case Habit::hasty_errors:
        return {phrase("Insights", "Stopping to think"),
                phrase("Insights",
                       "Played at once, with time in hand: %1 of %2 errors (%3%). Usual: %4%.")};
    }
    return {};
}

} // namespace

Message name_of(Verdict verdict) {
    return Table<Verdict, Message, 6>{
        phrase("Insights", "too few"), phrase("Insights", "much worse"),
        phrase("Insights", "worse"),   phrase("Insights", "about level"),
        phrase("Insights", "better"),  phrase("Insights", "much better"),
    }[verdict];
}

Comparison compare(Message name, const Toll& toll) {
    Comparison comparison{std::move(name),
                          phrase("Insights", "It has not come up in these games.")};
    if (toll.usual > 0) {
        comparison.figures =
            phrase("Insights", "Errors: %1. They cost %2% of what is usual in the same positions.")
                .with(toll.errors, std::lround(100 * toll.cost / toll.usual));
        const double one_error = toll.dispersion; // It keeps a cost of nothing within bounds.
        judge(comparison, std::log((toll.usual + one_error) / (toll.cost + one_error)),
              std::sqrt(2 * toll.dispersion / (toll.usual + toll.cost)));
    }
    return comparison;
}

Comparison compare(Habit habit, Frequency own, double usual) {
    Comparison comparison = named(habit);
    const double occasions = std::max(own.occasions, 1);
    comparison.figures =
        std::move(comparison.figures)
            .with(own.times, own.occasions, std::lround(100 * own.times / occasions),
                  std::lround(100 * usual));
    const auto log_odds = [](double share) { return std::log(share / (1 - share)); };
    const double share = (own.times + 2 * usual) / (own.occasions + 2);
    const double between = (share + usual) / 2;
    const bool is_good = habit == Habit::winning_won_games || habit == Habit::saving_lost_games;
    judge(comparison, (is_good ? 1 : -1) * (log_odds(share) - log_odds(usual)),
          1 / std::sqrt(occasions * between * (1 - between)));
    return comparison;
}

} // namespace champion::insights
