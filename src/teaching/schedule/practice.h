// What Train remembers of the user: what is to come back and when, how puzzles have gone, and what
// was done on each day.
#pragma once

#include "chess/game/rating.h"
#include "teaching/schedule/mistake.h"

#include <map>
#include <set>

namespace champion::schedule {

/// The kinds of practice, in the order of a day's plan.
enum class Part : std::uint8_t { mistakes, openings, puzzles, game, lesson };
inline constexpr std::array all_parts{Part::mistakes, Part::openings, Part::puzzles, Part::game,
                                      Part::lesson};

struct Tally {
    int tried = 0;
    int right = 0; ///< At the first try, with no hint.

    void count(bool is_right) {
        ++tried;
        right += is_right ? 1 : 0;
    }
    auto operator<=>(const Tally&) const = default;
};

struct DayRecord {
    Table<Part, Tally, all_parts.size()> tallies{};
    std::vector<int> puzzle_ratings; ///< After each rated puzzle.
    std::string lesson;              ///< The one that was taken up from the plan.

    bool operator==(const DayRecord&) const = default;
};

/// Of a game that was reviewed in Analyse.
struct GameReport {
    Day day;
    double accuracy = 0;
    std::map<coach::Motif, double> costs; ///< In points of winning chance.

    bool operator==(const GameReport&) const = default;
};

struct Practice {
    static constexpr int format_version = 2;

    /// The figures of the progress page look back over so many games.
    static constexpr std::size_t recent = 20;

    std::map<std::string, GameReport> games; ///< By their ids, which sort by time.

    // By their puzzles' ids.
    std::map<std::string, Mistake> mistakes;
    std::map<std::string, Mistake> missed_puzzles;

    /// Of opening moves and of games that were played again, by their ids.
    std::map<std::string, Repetition> repetitions;

    Rating puzzle_rating;
    std::set<std::string> puzzles_seen;
    std::map<coach::Motif, Tally> puzzle_themes;
    std::map<Day, DayRecord> days;

    /// The day that practice is counted under. After a flight to the west the calendar may step
    /// back, and the day that was begun then goes on.
    Day day_at(Day by_the_calendar) const;

    /// Of a finished review, in which the user had that side.
    void note_game(const std::string& id, const coach::Review& review, Color side, int rating,
                   Day today);

    void note_mistake(const Mistake& mistake, bool is_right, Day today);
    void note_puzzle(const puzzles::Puzzle& puzzle, bool is_right, Day today);
    void note_repetition(Part part, const std::string& id, bool is_right, Day today);
    void note_lesson(const std::string& id, Day today);

    /// A new one, if it has never been tried.
    Repetition repetition_of(const std::string& id) const;

    /// The oldest first.
    std::vector<GameReport> recent_games() const;

    /// The dearest first, with what each has cost in a recent game on average.
    std::vector<std::pair<coach::Motif, double>> costliest_motifs() const;
};

/// What two windows have each added to the same practice, with nothing of either lost.
Practice united(Practice practice, Practice other);

} // namespace champion::schedule
