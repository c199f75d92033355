// Some moves with every position on their way, seen by the side that plays the first. That side's
// plies are the even ones.
#pragma once

#include "chess/rules/line.h"

#include <span>

namespace champion::coach {

class Sequence {
public:
    /// `last` is the move that led to `start`, and `last_victim` what it took, if they are known.
    Sequence(const Position& start, std::span<const Move> moves, Move last = {},
             std::optional<Piece> last_victim = std::nullopt);

    /// From where the game stands.
    Sequence(const Line& game, std::span<const Move> moves);

    Color side() const { return start().turn(); }
    std::size_t size() const { return moves_.size(); }
    std::span<const Move> moves() const { return moves_; }
    Sequence first(std::size_t plies) const;

    const Position& start() const { return positions_.front(); }
    const Position& end() const { return positions_.back(); }
    const Position& before(std::size_t ply) const { return positions_[ply]; }
    const Position& after(std::size_t ply) const { return positions_[ply + 1]; }

    Move move(std::size_t ply) const { return moves_[ply]; }
    Square from(std::size_t ply) const { return moves_[ply].from(); }
    Square to(std::size_t ply) const { return moves_[ply].landing(); }
    Role mover(std::size_t ply) const { return before(ply).at(from(ply)).role(); }
    Piece victim(std::size_t ply) const { return before(ply).captured_by(moves_[ply]); }

    /// What the piece that has just moved attacks.
    Bitboard reach(std::size_t ply) const;

    /// Whether the first move only takes back what the last one took. Where the last is not known,
    /// the count of material must tell.
    bool starts_by_taking_back() const;

    /// Whether the last move took something on that square, or may have.
    bool last_took_on(Square square) const;

    /// How many pawns' worth the side's lead has grown by, after that many plies.
    int gain(std::size_t plies) const;

private:
    std::vector<Position> positions_;
    std::vector<Move> moves_;
    Move last_;
    std::optional<Piece> last_victim_;
};

/// The line, and then the captures on its last square for as long as they pay.
Sequence with_last_exchange(const Sequence& line);

/// The plies up to the end of the captures that the move at `ply` makes or invites.
std::size_t length_of_exchange(const Sequence& line, std::size_t ply);

} // namespace champion::coach
