#include "teaching/insights/advice.h"

#include "teaching/insights/advice_wording.h"

#include <algorithm>
#include <numeric>

namespace champion::insights {
namespace {

/// Anybody repeats a few of the common errors by chance. A habit is more frequent, and dearer.
bool is_marked(const OpeningSlip& slip, double games) {
    const auto times = static_cast<double>(slip.moments.size());
    return times >= std::max(5.0, 0.05 * games) && slip.cost >= 0.75 * games;
}

} // namespace

Message Advice::text() const {
    return phrase("Insights", "%1.").with(heading) + evidence + certainty;
}

std::size_t Advice::games() const {
    std::size_t count = 0;
    for (std::size_t index = 0; index < moments.size(); ++index) {
        count += index == 0 || moments[index].game != moments[index - 1].game ? 1 : 0;
    }
    return count;
}

std::vector<Advice> advise(const Sample& sample, Scales scales, MoveStyle style) {
    constexpr std::size_t most = 3;
    constexpr std::size_t fewest_slips = 3;
    if (scales.games() < games_for_a_first_look) {
        return {};
    }
    std::vector<std::pair<std::tuple<bool, bool, double>, Advice>> ranked;
    std::vector<std::size_t> all(sample.games.size());
    std::iota(all.begin(), all.end(), 0);
    if (const auto slip = dearest_slip(sample, all); slip && slip->moments.size() >= fewest_slips) {
        const bool is_habit = is_marked(*slip, scales.games());
        ranked.emplace_back(std::tuple(is_habit, is_habit, slip->cost),
                            advice_on(*slip, is_habit, sample, style));
        if (is_habit) {
            scales.set_aside(slip->moments);
        }
    }
    std::vector<Weakness> weaknesses = find_weaknesses(scales);
    if (sample.is_slanted) { // Then only what the errors cost can be said.
        std::erase_if(weaknesses,
                      [](const Weakness& each) { return each.topic.kind != Topic::Kind::cause; });
        for (Weakness& each : weaknesses) {
            each = {.topic = each.topic,
                    .errors = each.errors,
                    .share = each.share,
                    .gain = each.share * scales.weigh({}).cost};
        }
        std::ranges::stable_sort(weaknesses, std::greater(), &Weakness::gain);
    }
    for (const Weakness& each : std::span(weaknesses).first(std::min(weaknesses.size(), most))) {
        ranked.emplace_back(each.rank(), advice_on(each, sample));
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });

    std::vector<Advice> advice;
    for (auto& [rank, each] : std::span(ranked).first(std::min(ranked.size(), most))) {
        advice.push_back(std::move(each));
    }
    if (advice.empty() && scales.games() >= games_for_advice) {
        advice.push_back(advice_on_nothing());
    }
    return advice;
}

} // namespace champion::insights
