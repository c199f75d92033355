// The two colours, the six roles and the twelve pieces.
#pragma once

#include "core/base/table.h"

#include <array>
#include <cstdint>

namespace champion {

enum class Color : std::uint8_t { white, black };
enum class Role : std::uint8_t { pawn, knight, bishop, rook, queen, king };

template <typename Value>
using ByColor = Table<Color, Value, 2>;
template <typename Value>
using ByRole = Table<Role, Value, 6>;

inline constexpr std::array both_colors{Color::white, Color::black};
inline constexpr std::array all_roles{Role::pawn, Role::knight, Role::bishop,
                                      Role::rook, Role::queen,  Role::king};
inline constexpr std::array promotion_roles{Role::queen, Role::rook, Role::bishop, Role::knight};

/// The other side.
constexpr Color operator~(Color color) {
    return static_cast<Color>(static_cast<int>(color) ^ 1);
}

/// A colour and a role, or the nothing that stands on an empty square.
class Piece {
public:
    constexpr Piece() = default;
    constexpr Piece(Color color, Role role)
        : code_(static_cast<std::uint8_t>(static_cast<int>(role) * 2 + static_cast<int>(color))) {}

    constexpr Color color() const { return static_cast<Color>(code_ & 1); }
    constexpr Role role() const { return static_cast<Role>(code_ >> 1); }

    explicit constexpr operator bool() const { return code_ != nothing; }
    explicit constexpr operator std::size_t() const { return code_; }
    constexpr bool operator==(const Piece&) const = default;

private:
    static constexpr std::uint8_t nothing = 12;
    std::uint8_t code_ = nothing;
};

template <typename Value>
using ByPiece = Table<Piece, Value, 12>;

/// The traditional worth of each role, in pawns.
inline constexpr ByRole<int> worth_in_pawns{1, 3, 3, 5, 9, 0};

} // namespace champion
