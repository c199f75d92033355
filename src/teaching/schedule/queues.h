// What is to be practised next, of each kind. What is due comes before what is new, so new things
// are taken on only as fast as old ones are learnt.
#pragma once

#include "teaching/schedule/material.h"
#include "teaching/schedule/practice.h"

namespace champion::schedule {

/// The longest overdue first, and then new ones by their worth.
std::vector<const Mistake*> mistakes_to_practise(const Practice& practice, const Material& material,
                                                 Day today);

/// Those that have not been solved since, whether they are due or not. The longest waiting is
/// first.
std::vector<const Mistake*> puzzles_to_try_again(const Practice& practice);

struct OpeningMove {
    const repertoire::Branch* branch;

    /// The game in which it was forgotten, if that came after it was last practised. Otherwise
    /// null.
    const GameDeparture* forgotten_in;
};

/// Those that were forgotten in a game, those that are due, and new ones, each kind with the
/// likeliest first.
std::vector<OpeningMove> openings_to_practise(const Practice& practice, const Material& material,
                                              Day today, std::optional<Color> side = std::nullopt);

/// Those that have not been done right yet, and were not tried in the last few days.
std::vector<const Replay*> games_to_play_again(const Practice& practice, const Material& material,
                                               Day today);

/// From the next one on. Those that the user has skipped come last.
std::vector<const path::Unit*> unfinished_units(const Material& material);

/// A unit of the path, or else a lesson of the guide.
struct Recommendation {
    const lessons::Lesson* lesson = nullptr;
    std::optional<coach::Motif> because_of;
    const path::Unit* unit = nullptr;
};

/// The unfinished unit or lesson on what costs the user most, or else the next unit of the path,
/// and after the last of those the next lesson of the guide. It is empty if all of it is done.
std::optional<Recommendation> next_lesson(const Practice& practice, const Material& material);

} // namespace champion::schedule
