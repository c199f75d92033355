// A move in sixteen bits. Castling is stored as the king taking its own rook, which serves
// Chess960 as well as standard chess.
#pragma once

#include "chess/rules/square.h"
#include "core/base/short_list.h"

#include <cstdint>

namespace champion {

class Move {
public:
    enum class Kind : std::uint8_t { plain, promotion, en_passant, castling };

    /// `Move{}` is no move at all. It is trivial so that move lists cost nothing to make.
    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::plain)
        : bits_(static_cast<std::uint16_t>(from.index() | to.index() << 6 |
                                           static_cast<int>(kind) << 14)) {}

    static constexpr Move promotion(Square from, Square to, Role role) {
        const int piece = static_cast<int>(role) - static_cast<int>(Role::knight);
        return from_bits(Move(from, to, Kind::promotion).bits_ | piece << 12);
    }
    static constexpr Move from_bits(int bits) {
        Move move{};
        move.bits_ = static_cast<std::uint16_t>(bits);
        return move;
    }

    /// Passing the turn, which the laws forbid but analysts and searches do.
    static constexpr Move pass() { return {"b1"_sq, "b1"_sq}; }

    constexpr Square from() const { return Square(bits_ & 63); }
    constexpr Square to() const { return Square(bits_ >> 6 & 63); }
    constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 14); }
    constexpr bool is_promotion() const { return kind() == Kind::promotion; }
    constexpr bool is_en_passant() const { return kind() == Kind::en_passant; }
    constexpr bool is_castling() const { return kind() == Kind::castling; }
    constexpr Role promoted_to() const { return static_cast<Role>((bits_ >> 12 & 3) + 1); }
    constexpr std::uint16_t bits() const { return bits_; }

    /// For castling: its side, and where the king and the rook land.
    constexpr bool is_kingside() const { return to() > from(); }
    constexpr Square king_landing() const {
        return {is_kingside() ? File::g : File::c, from().rank()};
    }
    constexpr Square rook_landing() const {
        return {is_kingside() ? File::f : File::d, from().rank()};
    }

    /// Where the piece on `from()` ends up.
    constexpr Square landing() const { return is_castling() ? king_landing() : to(); }

    /// Where a captured piece stands.
    constexpr Square victim_square() const {
        return is_en_passant() ? Square(to().file(), from().rank()) : to();
    }

    explicit constexpr operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

/// A game reaches at most 218 moves in a position. A set-up full of queens can have a few more.
inline constexpr std::size_t most_moves = 384;
using MoveList = ShortList<Move, most_moves>;

} // namespace champion
