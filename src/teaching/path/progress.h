// How far the user has come along the path.
#pragma once

#include "teaching/path/path.h"

#include <map>

namespace champion::path {

inline constexpr int most_stars = 3;

/// A unit, or the game that ends a stage.
struct Stop {
    std::string id;
    std::size_t stage = 0;
    const Unit* unit = nullptr; ///< Null for the game.
};

/// In the order of the course.
std::vector<Stop> stops_of(const Path& path);

struct Progress {
    static constexpr int format_version = 1;

    std::map<std::string, int> stars; ///< The best result at each stop that has been finished.
    std::string current;              ///< The stop that was last taken up.
    std::size_t steps_done = 0;       ///< Of that one, unless it has been finished since.
    std::size_t steps_clean = 0;      ///< How many of those needed no second try and no hint.

    /// While `current` is a unit that the day's plan chose: what it had been before that.
    std::optional<std::string> before_detour;

    int stars_at(const std::string& id) const;
    bool has_begun() const { return !current.empty(); }

    void take_up(const std::string& id);

    /// The path will go on from where the user was, and not from there.
    void make_detour_to(const std::string& id);
    void finish(int stars_won);

    bool operator==(const Progress&) const = default;
};

/// The stop that is under way, or the next one that is not finished. A user who has not begun
/// starts at the stage for their rating. It is empty once every stop is finished.
std::optional<Stop> next_stop(const Path& path, const Progress& progress, int rating = 0);

/// One for finishing, two for half of the steps done cleanly, and three for five in six.
int stars_for(std::size_t steps_clean, std::size_t steps);

/// "The rook", or "A game against level 1".
Message title_of(const Path& path, const Stop& stop);

} // namespace champion::path
