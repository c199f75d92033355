#include "teaching/schedule/queues.h"

#include <algorithm>

namespace champion::schedule {
namespace {

Day due_day(const Mistake* mistake) {
    return mistake->repetition.due;
}

std::map<Key, const GameDeparture*> own_departures(const FromRepertoire& repertoire) {
    std::map<Key, const GameDeparture*> latest;
    for (const GameDeparture& each : repertoire.departures) {
        if (each.departure.is_own) {
            latest.emplace(each.departure.line.position().key(), &each);
        }
    }
    return latest;
}

} // namespace

std::vector<const Mistake*> mistakes_to_practise(const Practice& practice, const Material& material,
                                                 Day today) {
    // Until so many are waiting, each day starts with a new one, so that a fresh game is not kept
    // out.
    constexpr std::size_t backlog = 12;
    std::vector<const Mistake*> due;
    std::vector<const Mistake*> fresh;
    for (const auto& [id, mistake] : practice.mistakes) {
        if (!mistake.is_learnt() && mistake.repetition.is_due(today)) {
            (mistake.repetition.is_new() ? fresh : due).push_back(&mistake);
        }
    }
    for (const Mistake& mistake : material.games.mistakes) {
        if (!practice.mistakes.contains(mistake.puzzle.id)) {
            fresh.push_back(&mistake);
        }
    }
    std::ranges::stable_sort(due, {}, due_day);
    std::ranges::stable_sort(fresh, std::greater(), &Mistake::worth);

    const bool has_begun =
        practice.days.contains(today) && practice.days.at(today).tallies[Part::mistakes].tried > 0;
    auto rest = fresh.begin();
    if (!has_begun && due.size() < backlog && !fresh.empty()) {
        due.insert(due.begin(), *rest++);
    }
    due.insert(due.end(), rest, fresh.end());
    return due;
}

std::vector<const Mistake*> puzzles_to_try_again(const Practice& practice) {
    std::vector<const Mistake*> missed;
    for (const auto& [id, puzzle] : practice.missed_puzzles) {
        if (puzzle.repetition.times_solved == 0) {
            missed.push_back(&puzzle);
        }
    }
    std::ranges::stable_sort(missed, {}, due_day);
    return missed;
}

std::vector<OpeningMove> openings_to_practise(const Practice& practice, const Material& material,
                                              Day today, std::optional<Color> side) {
    enum class Urgency : std::uint8_t { fresh, due, forgotten };
    std::vector<std::pair<Urgency, OpeningMove>> moves;
    for (const Color each : both_colors) {
        if (side == ~each) {
            continue;
        }
        const auto departures = own_departures(material.openings[each]);
        for (const repertoire::Branch& branch : material.openings[each].survey.own_moves) {
            const Position& position = branch.line.position();
            const Repetition repetition = practice.repetition_of(opening_id(position, branch.move));
            const auto left = departures.find(position.key());
            const auto day =
                left != departures.end() ? day_of(left->second->game.date) : std::nullopt;
            if (repetition.last_tried && day > repetition.last_tried && day <= today) {
                moves.push_back({Urgency::forgotten, {&branch, left->second}});
            } else if (repetition.is_due(today)) {
                moves.push_back(
                    {repetition.is_new() ? Urgency::fresh : Urgency::due, {&branch, nullptr}});
            }
        }
    }
    std::ranges::stable_sort(moves, std::greater(), [](const auto& each) {
        return std::pair(each.first, each.second.branch->probability);
    });
    std::vector<OpeningMove> sorted;
    std::ranges::transform(moves, std::back_inserter(sorted),
                           [](const auto& each) { return each.second; });
    return sorted;
}

std::vector<const Replay*> games_to_play_again(const Practice& practice, const Material& material,
                                               Day today) {
    constexpr std::chrono::days rest(3); // One hard position must not be the game of every day.
    std::vector<const Replay*> replays;
    for (const Replay& replay : material.games.replays) {
        const Repetition repetition = practice.repetition_of(replay.id);
        if (repetition.times_solved == 0 && repetition.is_due(today - rest)) {
            replays.push_back(&replay);
        }
    }
    return replays;
}

std::vector<const path::Unit*> unfinished_units(const Material& material) {
    const auto next = material.path != nullptr
                          ? next_stop(*material.path, material.path_progress, material.rating)
                          : std::nullopt;
    if (!next) {
        return {};
    }
    std::vector<path::Stop> stops = stops_of(*material.path);
    std::ranges::rotate(stops, std::ranges::find(stops, next->id, &path::Stop::id));
    std::vector<const path::Unit*> units;
    for (const path::Stop& stop : stops) {
        if (stop.unit != nullptr && material.path_progress.stars_at(stop.id) == 0) {
            units.push_back(stop.unit);
        }
    }
    return units;
}

std::optional<Recommendation> next_lesson(const Practice& practice, const Material& material) {
    if (material.guide == nullptr) {
        return std::nullopt;
    }
    const auto is_unfinished = [&](const lessons::Lesson& lesson) {
        return !material.progress.has_finished(lesson);
    };
    coach::Motifs motifs;
    if (material.games.weak_motif) {
        motifs.push_back(facts_of(material.games.weak_motif->tactic).motif);
    }
    for (const auto& [motif, cost] : practice.costliest_motifs()) {
        motifs.push_back(motif);
    }
    const std::vector<const path::Unit*> units = unfinished_units(material);
    // Whoever is still learning how the pieces move is not ready for a lesson on a weakness.
    if (!units.empty() && material.path_progress.has_begun() && units.front()->stage == 0) {
        motifs.clear();
    }
    for (const coach::Motif motif : motifs) {
        if (const auto unit =
                std::ranges::find(units, coach::lesson_on(motif), &path::Unit::lesson);
            unit != units.end()) {
            return Recommendation{nullptr, motif, *unit};
        }
        if (const lessons::Lesson* lesson = material.guide->lesson(coach::lesson_on(motif));
            lesson != nullptr && is_unfinished(*lesson)) {
            return Recommendation{lesson, motif};
        }
    }
    if (!units.empty()) {
        return Recommendation{.unit = units.front()};
    }
    // Whoever has played many games knows how the pieces move, and starts with how to think.
    const auto& all = material.guide->lessons;
    const bool is_a_player = material.games.reviewed >= insights::games_for_a_first_look;
    const auto first = std::ranges::find_if(all, [&](const lessons::Lesson& lesson) {
        return !is_a_player || lesson.id == coach::lesson_on(coach::Motif::initiative);
    });
    auto next = std::find_if(first, all.end(), is_unfinished);
    next = next != all.end() ? next : std::ranges::find_if(all, is_unfinished);
    return next != all.end() ? std::optional(Recommendation{&*next}) : std::nullopt;
}

} // namespace champion::schedule
