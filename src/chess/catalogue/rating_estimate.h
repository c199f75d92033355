// The user's rating, as their imported games show it.
#pragma once

#include "chess/catalogue/overview.h"

#include <optional>
#include <span>

namespace champion::catalogue {

/// On the scale of Lichess's rapid games. Empty if it is not known, or the game was played here.
std::optional<int> comparable_rating(const Header& game, Color side);

/// On the same scale. It is the median of the ten newest ratings, from rapid or
/// slower games if there are three of those. `games` are the user's, the newest first.
std::optional<int> estimate_rating(std::span<const ListedGame> games);

} // namespace champion::catalogue
