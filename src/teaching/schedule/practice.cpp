#include "teaching/schedule/practice.h"

#include "teaching/coach/advice.h"

#include <fmt/format.h>

namespace champion::schedule {

puzzles::Puzzle puzzle_from(const coach::Review& review, std::size_t ply) {
    const Line before = review.game().first(ply);
    const coach::Remark idea = coach::reason_for(before, *review.opinion(ply), {});
    puzzles::Puzzle puzzle{fmt::format("mistake-{:x}", before.position().key()),
                           Line(before.position_after(std::max<std::size_t>(ply, 1) - 1)),
                           idea.line, 0, review.appraisal(ply)->remark.motifs};
    if (ply > 0) {
        puzzle.game.play(before.moves().back());
    }
    return puzzle;
}

void Practice::note_game(const std::string& id, const coach::Review& review, Color side,
                         Day today) {
    const auto accuracy = review.accuracy()[side];
    if (!accuracy) {
        return;
    }
    GameReport report{games.contains(id) ? games[id].day : today, *accuracy};
    for (std::size_t ply = side == review.game().start().turn() ? 0 : 1; ply < review.plies();
         ply += 2) {
        const coach::Appraisal& appraisal = *review.appraisal(ply);
        if (appraisal.grade >= coach::Grade::inaccuracy && appraisal.loss >= 1 &&
            !appraisal.remark.motifs.empty()) {
            report.costs[appraisal.remark.motifs.front()] += appraisal.loss;
        }
        if (appraisal.grade >= coach::Grade::mistake && review.has_one_solution(ply)) {
            const puzzles::Puzzle puzzle = puzzle_from(review, ply);
            mistakes.emplace(puzzle.id, Mistake{puzzle, today});
        }
    }
    // A few moves with no mistake say nothing of a player's accuracy.
    constexpr std::size_t telling_plies = 12;
    if (review.plies() >= telling_plies || !report.costs.empty()) {
        games[id] = report;
    }
}

void Practice::note_attempt(const puzzles::Puzzle& puzzle, bool is_solved, Day today) {
    if (const auto own = mistakes.find(puzzle.id); own != mistakes.end()) {
        Mistake& mistake = own->second;
        const std::size_t step = is_solved ? mistake.times_solved : 0;
        mistake.due = today + Mistake::intervals[std::min(step, Mistake::intervals.size() - 1)];
        mistake.times_solved = is_solved ? step + 1 : 0;
    } else if (puzzles_seen.insert(puzzle.id).second) {
        puzzle_rating = puzzle_rating.after({puzzle.rating, is_solved ? 1.0 : 0.0});
    }
}

std::vector<const Mistake*> Practice::mistakes_due(Day today) const {
    std::vector<const Mistake*> due;
    for (const auto& [id, mistake] : mistakes) {
        if (!mistake.is_learnt() && mistake.due <= today) {
            due.push_back(&mistake);
        }
    }
    std::ranges::stable_sort(due, {}, &Mistake::due);
    return due;
}

std::optional<Day> Practice::next_due() const {
    const std::vector<const Mistake*> waiting = mistakes_due(Day::max());
    return waiting.empty() ? std::nullopt : std::optional(waiting.front()->due);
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

Recommendation next_lesson(const Practice& practice, const lessons::Guide& guide,
                           const lessons::Progress& progress) {
    for (const auto& [motif, cost] : practice.costliest_motifs()) {
        if (const lessons::Lesson* lesson = guide.lesson(coach::lesson_on(motif));
            lesson != nullptr && !progress.has_finished(*lesson)) {
            return {lesson, motif};
        }
    }
    const auto next = std::ranges::find_if_not(guide.lessons, [&](const lessons::Lesson& lesson) {
        return progress.has_finished(lesson);
    });
    return {next != guide.lessons.end() ? &*next : &guide.lessons.front()};
}

} // namespace champion::schedule
