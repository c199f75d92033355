// What the coach remembers of the user: reviewed games, the mistakes that are to come back, and how
// well puzzles go.
#pragma once

#include "chess/game/rating.h"
#include "teaching/coach/review.h"
#include "teaching/lessons/guide.h"
#include "teaching/lessons/progress.h"
#include "teaching/puzzles/puzzle.h"

namespace champion::schedule {

using Day = std::chrono::sys_days;

struct GameReport {
    Day day;
    double accuracy = 0;
    std::map<coach::Motif, double> costs; ///< In points of winning chance.

    bool operator==(const GameReport&) const = default;
};

struct Mistake {
    /// Each time that it is solved, it stays away for the next of these. After the last it is
    /// learnt.
    static constexpr std::array intervals{std::chrono::days(1), std::chrono::days(3),
                                          std::chrono::days(7), std::chrono::days(21)};

    puzzles::Puzzle puzzle; ///< Only the first move of its solution is asked for.
    Day due;
    std::size_t times_solved = 0;

    bool is_learnt() const { return times_solved > intervals.size(); }
};

struct Practice {
    static constexpr int format_version = 1;

    /// The figures of the progress page look back over so many games.
    static constexpr std::size_t recent = 20;

    std::map<std::string, GameReport> games; ///< By their ids, which sort by time.
    std::map<std::string, Mistake> mistakes; ///< By their puzzles' ids.
    Rating puzzle_rating;
    std::set<std::string> puzzles_seen;

    /// Of a finished review, in which the user had that side.
    void note_game(const std::string& id, const coach::Review& review, Color side, Day today);
    void note_attempt(const puzzles::Puzzle& puzzle, bool is_solved, Day today);

    /// The longest overdue first.
    std::vector<const Mistake*> mistakes_due(Day today) const;
    std::optional<Day> next_due() const;

    /// The oldest first.
    std::vector<GameReport> recent_games() const;

    /// The dearest first, with what each has cost in a recent game on average.
    std::vector<std::pair<coach::Motif, double>> costliest_motifs() const;
};

/// The position before that move, to be played again.
puzzles::Puzzle puzzle_from(const coach::Review& review, std::size_t ply);

struct Recommendation {
    const lessons::Lesson* lesson;
    std::optional<coach::Motif> because_of;
};

/// The unfinished lesson on what costs the user most, or else the next one of the course.
Recommendation next_lesson(const Practice& practice, const lessons::Guide& guide,
                           const lessons::Progress& progress);

} // namespace champion::schedule
