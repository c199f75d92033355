// Which moves attract a player of a given rating: a small network over each move's traits, fitted
// to people's games by champion-imitate.
#pragma once

#include "engines/human/traits.h"

#include <string>

namespace champion::human {

struct Instinct {
    static constexpr std::size_t width = 32;
    using Row = std::array<float, width>;

    /// After a row for each trait come these two.
    static constexpr std::size_t rating_row = trait_count;
    static constexpr std::size_t output_row = trait_count + 1;

    std::vector<Row> rows = std::vector<Row>(trait_count + 2);

    /// The one that is compiled in from content/network.
    static const Instinct& standard();

    /// The weights in order, as little-endian int16 in which 2048 is 1.0.
    std::string to_bytes() const;

    /// What the rating's row is multiplied by.
    static float scaled(int rating);

    Row hidden(const Traits& traits, int rating) const;

    /// A move with one more is chosen e times as often.
    float appeal(const Row& hidden) const;
};

struct Inclination {
    Move move;
    double appeal; ///< Less that of the first.
};

/// Every legal move, the most attractive first.
std::vector<Inclination> inclinations(const Line& game, int rating);

} // namespace champion::human
