// Which moves have lately been good, for trying them first.
#pragma once

#include "chess/rules/position.h"
#include "engines/engine/search/parameters.h"

#include <algorithm>
#include <cstdlib>

namespace champion::engine {

/// A running opinion that stays within the limit, and moves more slowly as it nears it.
template <int Limit>
class HistoryEntry {
public:
    void nudge(int amount) {
        value_ = static_cast<std::int16_t>(value_ + amount - value_ * std::abs(amount) / Limit);
    }
    int value() const { return value_; }

private:
    std::int16_t value_ = 0;
};

using MoveScore = HistoryEntry<parameters::history_limit>;

/// The merit of each move as a follow-up to one earlier move.
using FollowUps = ByPiece<BySquare<MoveScore>>;

/// The follow-ups to the moves made one, two and four plies ago.
using RecentFollowUps = std::array<FollowUps*, 3>;

class History {
public:
    static int bonus_for(Depth depth) {
        using namespace parameters;
        return std::min(history_bonus_per_ply * depth + history_bonus_offset, history_bonus_limit);
    }

    FollowUps& follow_ups_to(Piece piece, Square to) { return follow_ups_[piece][to]; }

    /// Stands in where there was no earlier move.
    FollowUps& follow_ups_to_nothing() { return follow_ups_[{Color::white, Role::pawn}]["a1"_sq]; }

    int quiet_merit(const Position& position, Move move, const RecentFollowUps& recent) const {
        const Piece piece = position.at(move.from());
        return quiet_[position.turn()][move.from()][move.to()].value() +
               (*recent[0])[piece][move.to()].value() + (*recent[1])[piece][move.to()].value() +
               (*recent[2])[piece][move.to()].value() / 2;
    }

    void nudge_quiet(const Position& position, Move move, const RecentFollowUps& recent,
                     int amount) {
        quiet_[position.turn()][move.from()][move.to()].nudge(amount);
        for (FollowUps* follow_ups : recent) {
            (*follow_ups)[position.at(move.from())][move.to()].nudge(amount);
        }
    }

    /// For a quiet move that has already been made.
    void nudge_played(Color mover, Move move, int amount) {
        quiet_[mover][move.from()][move.to()].nudge(amount);
    }

    int noisy_merit(const Position& position, Move move) const {
        return noisy_[position.at(move.from())][move.to()][prey(position, move)].value();
    }

    void nudge_noisy(const Position& position, Move move, int amount) {
        noisy_[position.at(move.from())][move.to()][prey(position, move)].nudge(amount);
    }

    /// The role that a noisy move takes. A promotion onto an empty square counts as taking a pawn.
    static Role prey(const Position& position, Move move) {
        const Piece victim = position.at(move.to());
        return victim ? victim.role() : Role::pawn;
    }

private:
    ByColor<BySquare<BySquare<MoveScore>>> quiet_{};
    ByPiece<BySquare<ByRole<MoveScore>>> noisy_{};
    ByPiece<BySquare<FollowUps>> follow_ups_{};
};

} // namespace champion::engine
