// A checkmate seen from the king: the man that checks him, and what takes away each of his squares.
#pragma once

#include "chess/rules/position.h"

namespace champion::coach {

class MatingNet {
public:
    /// `mate` has one man giving check, and must outlive the net.
    explicit MatingNet(const Position& mate);

    Color loser() const { return mate_.turn(); }
    Square king() const { return king_; }
    Square checker() const { return checker_; }
    bool is_check_by(Role role) const { return mate_.at(checker_).role() == role; }
    bool is_contact_check() const { return king_attacks(king_).contains(checker_); }

    /// The squares next to the king that his own men stand on.
    Bitboard blocked() const { return king_attacks(king_) & mate_.pieces(loser()); }
    Bitboard blocked_by(Role role) const { return blocked() & mate_.pieces(role); }

    /// The other squares next to him, which the winner must guard.
    Bitboard flights() const { return king_attacks(king_) & ~blocked(); }

    /// The winner's men of a role, but for the one that checks.
    Bitboard helpers(Role role) const;

    /// The squares that these men guard, counting those behind the king.
    Bitboard guarded_by(Bitboard men) const;

    /// The flights that the checking man leaves to others. If it touches the king, its own square
    /// is one of them.
    Bitboard gaps() const { return flights() & ~guarded_by(checker_); }

    /// Whether there are gaps, and these men guard them all.
    bool is_closed_by(Bitboard men) const;

    /// Those helpers of a role that could each close the net alone.
    Bitboard closers(Role role) const;

    /// The edges of the board that the king stands on: none, one, or two in a corner.
    Bitboard edges() const;
    bool is_in_corner() const;

    /// Whether the king is on an edge, and the check comes at right angles to it.
    bool is_head_on() const;

private:
    const Position& mate_;
    Square king_;
    Square checker_;
};

inline constexpr Bitboard side_files = Bitboard(File::a) | File::h;
inline constexpr Bitboard corners = side_files & back_ranks;

} // namespace champion::coach
