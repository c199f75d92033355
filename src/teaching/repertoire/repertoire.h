// The moves that a player has prepared with one colour, and the replies that they have prepared
// for. It is kept by position, so that lines which transpose share all that follows.
#pragma once

#include "chess/rules/line.h"

#include <functional>
#include <map>
#include <span>
#include <string>

namespace champion::repertoire {

struct Entry {
    Move move;
    std::string note; ///< As a comment in PGN, so it may have arrows.

    bool operator==(const Entry&) const = default;
};

class Repertoire {
public:
    /// A line is cut after so many half-moves.
    static constexpr std::size_t longest_line = 120;

    explicit Repertoire(Color side = Color::white) : side_(side) {}

    Color side() const { return side_; }
    bool is_empty() const { return moves_.empty(); }

    /// The usual start, and any other positions that lines were given from.
    const std::vector<Position>& starts() const { return starts_; }

    /// On the player's own turn, the first is the one that they mean to play.
    std::span<const Entry> moves_in(const Position& position) const;

    /// Null if the move is not there.
    const Entry* entry(const Position& position, Move move) const;

    void add_start(const Position& position);

    /// Adds a legal move. One that is there already keeps its place, and its note if it has one.
    void add(const Position& position, Move move, std::string_view note = {});
    void add(const Line& line);
    void add(const Repertoire& other);

    void set_note(const Position& position, Move move, std::string note);
    void make_first(const Position& position, Move move);

    /// What could be reached only by that move goes too.
    void remove(const Position& position, Move move);

    /// Takes over the changes that led from `before` to `after`.
    void take_changes(const Repertoire& before, const Repertoire& after);

    /// Visits each position once, by one of the shortest lines that reach it, and the nearest
    /// first.
    void for_each_position(const std::function<void(const Line&)>& visit) const;

    /// With the start, unless it is empty.
    std::size_t count_positions() const;

    bool operator==(const Repertoire&) const = default;

private:
    void drop_unreachable();

    Color side_;
    std::vector<Position> starts_{Position()};
    std::map<Key, std::vector<Entry>> moves_;
};

} // namespace champion::repertoire
