// The games of one player, from which insights are drawn.
#pragma once

#include "chess/catalogue/volume.h"
#include "teaching/insights/digest.h"

#include <memory>

namespace champion::insights {

// The standings at which a game counts as won or as lost.
inline constexpr int winning_standing = 85;
inline constexpr int losing_standing = 100 - winning_standing;

struct PlayedGame {
    catalogue::GameId id;
    catalogue::Date date;
    Color side = Color::white; ///< The player's.
    Result result = Result::unfinished;
    std::optional<int> rating; ///< The player's, on the scale of Lichess's rapid games.
    std::string opponent;
    std::string opening;

    /// Null if it has no review. Games with the same moves share one.
    std::shared_ptr<const Digest> digest;

    bool is_won() const { return result == win_for(side); }
    bool is_lost() const { return result == win_for(~side); }
    bool is_finished() const { return result != Result::unfinished; }

    /// The result as a standing: 100, 50 or 0.
    int points() const { return is_won() ? 100 : (is_lost() ? 0 : 50); }
};

struct Sample {
    std::vector<PlayedGame> games; ///< The newest first.
    std::string player;            ///< Empty for the user.
    int usual_rating = 1500;       ///< For want of ratings in the games.

    /// They were picked by their results or their errors, and so are no fair sample.
    bool is_slanted = false;
};

/// A position of one of the games.
struct Moment {
    std::size_t game = 0; ///< Its place in the sample.
    std::size_t ply = 0;

    auto operator<=>(const Moment&) const = default;
};

} // namespace champion::insights
