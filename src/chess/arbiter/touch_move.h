// What a player who has touched pieces must do (Articles 4.3 to 4.5).
#pragma once

#include "chess/arbiter/explanation.h"
#include "chess/rules/position.h"

namespace champion {

/// The pieces touched in one turn, in order.
class Touches {
public:
    void add(Square square);
    bool empty() const { return squares_.empty(); }

    /// The legal moves that are left to the player.
    MoveList permitted(const Position& position) const;

    /// Says what must be done. Empty if any legal move may be made.
    std::optional<Explanation> duty(const Position& position) const;

private:
    struct Duty {
        Bitboard touched; // The pieces that bind the player.
        MoveList moves;
    };
    std::optional<Duty> first_duty(const Position& position) const;
    MoveList without_forfeited_castling(const Position& position, const MoveList& moves) const;

    std::vector<Square> squares_;
};

} // namespace champion
