#include "teaching/path/progress.h"

namespace champion::path {

std::vector<Stop> stops_of(const Path& path) {
    std::vector<Stop> stops;
    for (std::size_t stage = 0; stage < path.stages.size(); ++stage) {
        for (const Unit* unit : path.units_of(stage)) {
            stops.push_back({unit->id, stage, unit});
        }
        stops.push_back({"game-" + std::to_string(stage + 1), stage});
    }
    return stops;
}

int Progress::stars_at(const std::string& id) const {
    const auto found = stars.find(id);
    return found != stars.end() ? std::clamp(found->second, 0, most_stars) : 0;
}

void Progress::take_up(const std::string& id) {
    if (std::exchange(current, id) != id) {
        steps_done = steps_clean = 0;
        before_detour.reset();
    }
}

void Progress::make_detour_to(const std::string& id) {
    const std::string own_place = before_detour.value_or(current);
    take_up(id);
    before_detour = own_place != id ? std::optional(own_place) : std::nullopt;
}

void Progress::finish(int stars_won) {
    stars[current] = std::max(stars_at(current), stars_won);
    steps_done = steps_clean = 0;
}

std::optional<Stop> next_stop(const Path& path, const Progress& progress, int rating) {
    std::vector<Stop> stops = stops_of(path);
    auto from =
        std::ranges::find(stops, progress.before_detour.value_or(progress.current), &Stop::id);
    if (from == stops.end()) {
        from = std::ranges::find_if(stops, [&](const Stop& stop) {
            return stop.stage + 1 == path.stages.size() ||
                   path.stages[stop.stage + 1].rating > rating;
        });
    } else if (progress.steps_done > 0 && !progress.before_detour) {
        return *from;
    } else if (from->unit == nullptr &&
               progress.stars_at(from->id) > 0) { // The game may have been played early.
        from = std::ranges::find(stops, from->stage, &Stop::stage);
    }
    std::ranges::rotate(stops, from); // What was skipped comes last.
    const auto next =
        std::ranges::find(stops, 0, [&](const Stop& stop) { return progress.stars_at(stop.id); });
    return next != stops.end() ? std::optional(*next) : std::nullopt;
}

int stars_for(std::size_t steps_clean, std::size_t steps) {
    return 1 + (2 * steps_clean >= steps ? 1 : 0) + (6 * steps_clean >= 5 * steps ? 1 : 0);
}

Message title_of(const Path& path, const Stop& stop) {
    return stop.unit != nullptr
               ? Message::verbatim(stop.unit->title)
               : phrase("Path", "A game against level %1").with(path.stages[stop.stage].level);
}

} // namespace champion::path
