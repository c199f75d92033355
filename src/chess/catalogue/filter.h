// What a search of the library can ask for, and in which order.
#pragma once

#include "chess/catalogue/header.h"
#include "chess/catalogue/material_key.h"
#include "core/base/expected.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace champion::catalogue {

/// Both ends are included.
template <typename Value>
struct Range {
    Value first{};
    Value last{};

    bool contains(const Value& value) const { return first <= value && value <= last; }
    bool operator==(const Range&) const = default;
};

/// Won and lost are by the filter's player, or by the user if it names none.
enum class Outcome : std::uint8_t { won, drawn, lost, white_won, black_won };

/// What each speed is called where it is typed.
inline constexpr auto speed_words =
    std::to_array<std::pair<std::string_view, TimeClass>>({{"bullet", TimeClass::bullet},
                                                           {"blitz", TimeClass::blitz},
                                                           {"rapid", TimeClass::rapid},
                                                           {"classical", TimeClass::classical},
                                                           {"daily", TimeClass::daily}});

/// The men that two sides have, whichever of them is White.
struct Material {
    MaterialKey key = 0;
    bool counts_pawns = false;

    bool operator==(const Material&) const = default;
};

/// A game must meet every part that is set.
struct Filter {
    /// Each word is part of a player, the event, the site or the opening, or is the year, the
    /// result, the speed or the start of the ECO code. "Won", "lost", "White" and "Black" are said
    /// of `player`, or of the user.
    std::string text;
    std::string player;        ///< Each word is a whole word of one player's name.
    std::optional<Color> side; ///< Of that player, or of the user if none is named.
    bool is_users = false;
    std::optional<Outcome> outcome;
    std::optional<Range<Date>> dates;
    std::optional<Range<int>> ratings; ///< The mean of the two players'.
    std::optional<TimeClass> time_class;
    std::optional<Range<Eco>> eco;
    // These two are sought on the main line.
    std::optional<Position> position;
    std::optional<Material> material;

    bool needs_moves() const { return position || material; }
    bool operator==(const Filter&) const = default;
};

/// "B30-B39", "B33", "B3" or "B".
Expected<Range<Eco>> parse_eco_range(std::string_view text);
/// "2023", "2019-2021", or two dates with ".." between them, of which one may be left out.
Expected<Range<Date>> parse_date_range(std::string_view text);
/// "1400-1800", "2400-" or "-1200". A single number is the least.
Expected<Range<int>> parse_rating_range(std::string_view text);
/// "RB v RN" allows any pawns. With a pawn or a king named, as in "KRP v KR", it means just those.
Expected<Material> parse_material(std::string_view text);

enum class Column : std::uint8_t {
    added,
    result,
    white,
    black,
    opponent,
    rating,
    opening,
    moves,
    accuracy,
    event,
    date,
};

struct Order {
    Column column = Column::added;
    bool is_descending = false;

    bool operator==(const Order&) const = default;
};

inline constexpr Order newest_first{Column::date, true};

} // namespace champion::catalogue
