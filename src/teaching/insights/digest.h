// What a review found, in a few hundred bytes. It takes milliseconds to bring a review back from
// its record, which is too long for thousands of games, so insights are worked out from digests.
#pragma once

#include "teaching/insights/cause.h"
#include "teaching/insights/stage.h"

namespace champion::insights {

enum class Pace : std::uint8_t {
    unknown,
    steady,
    hasty, ///< The move took a moment, though there was time to think.
    short_of_time,
};

/// A position, and the move that was made in it.
struct Turn {
    Move move{}; ///< None in the last position.
    Move best{};
    std::uint8_t standing = 50; ///< Of the side to move, from 0 to 100.
    std::uint8_t loss = 0;      ///< The points of that which the move gave away.
    Stage stage = Stage::opening;
    Pace pace = Pace::unknown;
    Cause cause; ///< Of an inaccuracy or worse.
    coach::Grade grade = coach::Grade::good;

    bool operator==(const Turn&) const = default;
};

struct Digest {
    /// Stored digests of any other version are made again.
    static constexpr int version = 1;

    std::string start; ///< As a FEN. It is empty for the usual position.
    Color first_mover = Color::white;
    ByColor<std::uint8_t> accuracy{};
    std::vector<Turn> turns; ///< One for each position, the last included.

    std::size_t plies() const { return turns.size() - 1; }
    std::size_t first_ply_of(Color side) const { return side == first_mover ? 0 : 1; }
    int standing_of(Color side, std::size_t ply) const {
        return ply % 2 == first_ply_of(side) ? turns[ply].standing : 100 - turns[ply].standing;
    }

    /// It stops short at any move that cannot be played.
    Line line(std::size_t plies) const;

    bool operator==(const Digest&) const = default;
};

/// `game` has the reviewed moves as its main line, and gives the clocks. It is empty if the review
/// has not yet looked at every move.
std::optional<Digest> digest_of(const coach::Review& review, const Game& game);

} // namespace champion::insights
