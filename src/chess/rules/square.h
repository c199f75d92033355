// The 64 squares, numbered along the ranks from a1 to h8.
#pragma once

#include "chess/rules/piece.h"
#include "core/base/table.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace champion {

enum class File : std::uint8_t { a, b, c, d, e, f, g, h };
enum class Rank : std::uint8_t { first, second, third, fourth, fifth, sixth, seventh, eighth };

/// The rank that `color` would call `rank`, counting from its own side of the board.
constexpr Rank relative_rank(Color color, Rank rank) {
    return color == Color::white ? rank : static_cast<Rank>(7 - static_cast<int>(rank));
}

constexpr char letter_of(File file) {
    return static_cast<char>('a' + static_cast<int>(file));
}
constexpr char digit_of(Rank rank) {
    return static_cast<char>('1' + static_cast<int>(rank));
}
constexpr std::optional<File> file_named(char c) {
    return c >= 'a' && c <= 'h' ? std::optional(static_cast<File>(c - 'a')) : std::nullopt;
}
constexpr std::optional<Rank> rank_named(char c) {
    return c >= '1' && c <= '8' ? std::optional(static_cast<Rank>(c - '1')) : std::nullopt;
}

class Square {
public:
    constexpr Square() = default;
    explicit constexpr Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(File file, Rank rank)
        : Square(static_cast<int>(rank) * 8 + static_cast<int>(file)) {}

    /// The square in that column and row, counted from a1, if it is on the board.
    static constexpr std::optional<Square> at(int column, int row) {
        const bool on_board = column >= 0 && column < 8 && row >= 0 && row < 8;
        return on_board ? std::optional(Square(row * 8 + column)) : std::nullopt;
    }

    /// The square with a name such as "e4".
    static constexpr std::optional<Square> named(std::string_view name) {
        return name.size() == 2 ? at(name[0] - 'a', name[1] - '1') : std::nullopt;
    }

    constexpr int index() const { return index_; }
    constexpr int column() const { return index_ & 7; }
    constexpr int row() const { return index_ >> 3; }
    constexpr File file() const { return static_cast<File>(column()); }
    constexpr Rank rank() const { return static_cast<Rank>(row()); }
    constexpr bool is_light() const { return (column() + row()) % 2 == 1; }
    std::string name() const { return {letter_of(file()), digit_of(rank())}; }

    /// This square as `color` sees it: Black's e8 is e1.
    constexpr Square seen_by(Color color) const {
        return Square(index_ ^ (static_cast<int>(color) * 56));
    }

    constexpr Square operator+(int step) const { return Square(index_ + step); }
    constexpr Square operator-(int step) const { return Square(index_ - step); }
    explicit constexpr operator std::size_t() const { return index_; }
    constexpr auto operator<=>(const Square&) const = default;

private:
    std::uint8_t index_ = 0;
};

template <typename Value>
using BySquare = Table<Square, Value, 64>;

/// The step of a pawn's advance.
constexpr int forward(Color color) {
    return color == Color::white ? 8 : -8;
}

/// "e4"_sq
consteval Square operator""_sq(const char* name, std::size_t length) {
    return Square::named({name, length}).value();
}

} // namespace champion
