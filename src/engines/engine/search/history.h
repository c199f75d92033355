// Which moves have lately been good, for trying them first.
#pragma once

#include "chess/rules/position.h"
#include "engines/engine/search/parameters.h"
#include "engines/engine/search/threats.h"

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

using MoveScore = HistoryEntry<Parameters::history_limit>;

/// The merit of each move as a follow-up to one earlier move.
using FollowUps = ByPiece<BySquare<MoveScore>>;

/// What the merit of a quiet move depends on, besides the move.
struct Circumstances {
    std::array<FollowUps*, 3> recent{}; ///< To the moves made one, two and four plies ago.
    Threats threats{};
};

class History {
public:
    FollowUps& follow_ups_to(Piece piece, Square to) { return follow_ups_[piece][to]; }

    /// Stands in where there was no earlier move.
    FollowUps& follow_ups_to_nothing() { return follow_ups_[{Color::white, Role::pawn}]["a1"_sq]; }

    int quiet_merit(const Position& position, Move move, const Circumstances& given) const {
        const Piece piece = position.at(move.from());
        const auto& [last, own_last, own_earlier] = given.recent;
        return quiet_[position.turn()][move.from()][move.to()][danger(move, given)].value() +
               (*last)[piece][move.to()].value() + (*own_last)[piece][move.to()].value() +
               (*own_earlier)[piece][move.to()].value() / 2;
    }

    void nudge_quiet(const Position& position, Move move, const Circumstances& given, int amount) {
        quiet_[position.turn()][move.from()][move.to()][danger(move, given)].nudge(amount);
        for (FollowUps* follow_ups : given.recent) {
            (*follow_ups)[position.at(move.from())][move.to()].nudge(amount);
        }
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
    /// Whether the move leaves an attacked square, and whether it goes to one.
    static std::size_t danger(Move move, const Circumstances& given) {
        const Bitboard attacked = given.threats.attacked;
        return (attacked.contains(move.from()) ? 2 : 0) + (attacked.contains(move.to()) ? 1 : 0);
    }

    ByColor<BySquare<BySquare<std::array<MoveScore, 4>>>> quiet_{};
    ByPiece<BySquare<ByRole<MoveScore>>> noisy_{};
    ByPiece<BySquare<FollowUps>> follow_ups_{};
};

} // namespace champion::engine
