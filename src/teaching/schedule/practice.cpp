#include "teaching/schedule/practice.h"

#include <algorithm>

namespace champion::schedule {
namespace {

/// Where both have an entry, `mend` is given ours and theirs.
void unite(auto& ours, const auto& theirs, const auto& mend) {
    for (const auto& [key, value] : theirs) {
        mend(ours.emplace(key, value).first->second, value);
    }
}

/// Of two tries on one day, ours is the later.
bool is_older(const Repetition& ours, const Repetition& theirs) {
    return ours.last_tried < theirs.last_tried || (!ours.last_tried && ours.due < theirs.due);
}

} // namespace

Day Practice::day_at(Day by_the_calendar) const {
    const Day next = by_the_calendar + std::chrono::days(1);
    return days.contains(next) ? next : by_the_calendar;
}

void Practice::note_game(const std::string& id, const coach::Review& review, Color side, int rating,
                         Day today) {
    const auto accuracy = review.accuracy()[side];
    if (!accuracy) {
        return;
    }
    GameReport report{games.contains(id) ? games[id].day : today, *accuracy};
    for (std::size_t ply = side == review.mover(0) ? 0 : 1; ply < review.plies(); ply += 2) {
        const coach::Appraisal& appraisal = *review.appraisal(ply);
        if (appraisal.grade >= coach::Grade::inaccuracy && appraisal.loss >= 1 &&
            !appraisal.remark.motifs.empty()) {
            report.costs[appraisal.remark.motifs.front()] += appraisal.loss;
        }
    }
    for (Mistake& mistake : mistakes_in(review, side, rating)) {
        mistake.repetition.due = today;
        mistakes.emplace(mistake.puzzle.id, mistake);
    }
    // A few moves with no mistake say nothing of a player's accuracy.
    constexpr std::size_t telling_plies = 12;
    if (review.plies() >= telling_plies || !report.costs.empty()) {
        games[id] = report;
    }
}

void Practice::note_mistake(const Mistake& mistake, bool is_right, Day today) {
    Repetition& repetition = mistakes.emplace(mistake.puzzle.id, mistake).first->second.repetition;
    repetition = repetition.after(is_right, today);
    days[today].tallies[Part::mistakes].count(is_right);
}

void Practice::note_puzzle(const puzzles::Puzzle& puzzle, bool is_right, Day today) {
    DayRecord& record = days[today];
    record.tallies[Part::puzzles].count(is_right);
    if (!is_right || missed_puzzles.contains(puzzle.id)) {
        Repetition& repetition =
            missed_puzzles.emplace(puzzle.id, Mistake{puzzle}).first->second.repetition;
        repetition = repetition.after(is_right, today);
    }
    if (puzzles_seen.insert(puzzle.id).second) {
        // It starts from the user's rating, so it needs none of the long steps of a mere guess.
        const Rating before{puzzle_rating.value, puzzle_rating.games, Rating::Origin::imported};
        puzzle_rating = {before.after({puzzle.rating, is_right ? 1.0 : 0.0}).value,
                         before.games + 1};
        record.puzzle_ratings.push_back(puzzle_rating.value);
        for (const coach::Motif motif : puzzle.motifs) {
            puzzle_themes[motif].count(is_right);
        }
    }
}

void Practice::note_repetition(Part part, const std::string& id, bool is_right, Day today) {
    repetitions[id] = repetition_of(id).after(is_right, today);
    days[today].tallies[part].count(is_right);
}

void Practice::note_lesson(const std::string& id, Day today) {
    days[today].lesson = id;
}

Repetition Practice::repetition_of(const std::string& id) const {
    const auto found = repetitions.find(id);
    return found != repetitions.end() ? found->second : Repetition();
}

std::vector<GameReport> Practice::recent_games() const {
    std::vector<GameReport> reports;
    for (auto game = games.rbegin(); game != games.rend() && reports.size() < recent; ++game) {
        reports.insert(reports.begin(), game->second);
    }
    return reports;
}

std::vector<std::pair<coach::Motif, double>> Practice::costliest_motifs() const {
    const std::vector<GameReport> reports = recent_games();
    std::map<coach::Motif, double> costs;
    for (const GameReport& report : reports) {
        for (const auto& [motif, cost] : report.costs) {
            costs[motif] += cost / static_cast<double>(reports.size());
        }
    }
    std::vector<std::pair<coach::Motif, double>> sorted(costs.begin(), costs.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<coach::Motif, double>::second);
    return sorted;
}

Practice united(Practice practice, Practice other) {
    const auto later_mistake = [](Mistake& ours, const Mistake& theirs) {
        ours.repetition =
            is_older(ours.repetition, theirs.repetition) ? theirs.repetition : ours.repetition;
    };
    const auto larger = [](Tally& ours, Tally theirs) { ours = std::max(ours, theirs); };

    practice.games.merge(other.games);
    practice.puzzles_seen.merge(other.puzzles_seen);
    unite(practice.mistakes, other.mistakes, later_mistake);
    unite(practice.missed_puzzles, other.missed_puzzles, later_mistake);
    unite(practice.repetitions, other.repetitions, [](Repetition& ours, const Repetition& theirs) {
        ours = is_older(ours, theirs) ? theirs : ours;
    });
    unite(practice.puzzle_themes, other.puzzle_themes, larger);
    unite(practice.days, other.days, [&](DayRecord& ours, const DayRecord& theirs) {
        for (const Part part : all_parts) {
            larger(ours.tallies[part], theirs.tallies[part]);
        }
        if (theirs.puzzle_ratings.size() > ours.puzzle_ratings.size()) {
            ours.puzzle_ratings = theirs.puzzle_ratings;
        }
        ours.lesson = ours.lesson.empty() ? theirs.lesson : ours.lesson;
    });
    if (other.puzzle_rating.games > practice.puzzle_rating.games) {
        practice.puzzle_rating = other.puzzle_rating;
    }
    return practice;
}

} // namespace champion::schedule
