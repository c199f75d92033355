// What the arbiter says, with the evidence to draw on the board and the lesson that teaches it.
#pragma once

#include "chess/rules/placement.h"
#include "core/base/message.h"

#include <string_view>
#include <vector>

namespace champion {

/// The parts of the laws that have a lesson in the guide. The first six go as the roles do.
enum class Law : std::uint8_t {
    pawn,
    knight,
    bishop,
    rook,
    queen,
    king,
    turns,
    check,
    checkmate,
    stalemate,
    castling,
    en_passant,
    promotion,
    pins,
    dead_positions,
    repetition,
    fifty_moves,
    draw_offers,
    resigning,
    clocks,
    flag_fall,
    touch_move,
    illegal_moves,
    score_sheet,
    quickplay_finish,
};

inline constexpr Table<Law, std::string_view, 25> lesson_on{
    "the-pawn",   "the-knight",  "the-bishop",    "the-rook",      "the-queen",
    "the-king",   "setting-up",  "check",         "checkmate",     "stalemate",
    "castling",   "en-passant",  "promotion",     "pinned-pieces", "dead-positions",
    "repetition", "fifty-moves", "draw-offers",   "resigning",     "clocks",
    "flag-fall",  "touch-move",  "illegal-moves", "score-sheet",   "quickplay-finish"};

constexpr Law law_of(Role role) {
    return static_cast<Law>(role);
}

struct Stroke {
    Square from;
    Square to;

    bool operator==(const Stroke&) const = default;
};

struct Evidence {
    Bitboard noted;              ///< What the words are about.
    Bitboard barred;             ///< Where a piece cannot go.
    Bitboard open;               ///< Where it can.
    std::vector<Stroke> attacks; ///< By the enemy.
    std::vector<Stroke> ways;    ///< Moves that may be made.

    void add_attacks(Bitboard attackers, Square target) {
        for (const Square attacker : attackers) {
            attacks.push_back({attacker, target});
        }
    }
};

struct Explanation {
    Message text;
    Law law;
    Evidence evidence;
};

} // namespace champion
