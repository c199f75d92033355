// A starting position and the moves played from it: all that is needed to judge repetition.
#pragma once

#include "chess/rules/position.h"

#include <vector>

namespace champion {

class Line {
public:
    Line() : Line(Position()) {}
    explicit Line(const Position& start) : start_(start), position_(start), keys_{start.key()} {}

    /// Appends a legal move, or a pass.
    void play(Move move) {
        position_ = position_.after_move_or_pass(move);
        moves_.push_back(move);
        keys_.push_back(position_.key());
    }

    const Position& start() const { return start_; }
    const Position& position() const { return position_; }
    const std::vector<Move>& moves() const { return moves_; }

    /// With no more than that many of its moves.
    Line first(std::size_t plies) const {
        Line shorter(start_);
        for (std::size_t ply = 0; ply < std::min(plies, moves_.size()); ++ply) {
            shorter.play(moves_[ply]);
        }
        return shorter;
    }
    Position position_after(std::size_t plies) const { return first(plies).position(); }

    /// The key of every position, from the start to the present one.
    const std::vector<Key>& keys() const { return keys_; }

    /// How often the present position has stood on the board, this time included.
    int occurrences() const { return static_cast<int>(std::ranges::count(keys_, position_.key())); }

private:
    Position start_;
    Position position_;
    std::vector<Move> moves_;
    std::vector<Key> keys_;
};

} // namespace champion
