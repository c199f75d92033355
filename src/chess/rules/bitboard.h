// A set of squares, one bit each.
#pragma once

#include "chess/rules/square.h"

#include <bit>
#include <cstdint>

namespace champion {

class Bitboard {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t bits) : bits_(bits) {}
        constexpr Square operator*() const { return Square(__builtin_ctzll(bits_)); }
        constexpr void operator++() { bits_ &= bits_ - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t bits_;
    };

    constexpr Bitboard() = default;
    explicit constexpr Bitboard(std::uint64_t bits) : bits_(bits) {}
    constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}
    constexpr Bitboard(File file) : bits_(0x0101010101010101ULL << static_cast<int>(file)) {}
    constexpr Bitboard(Rank rank) : bits_(0xffULL << (8 * static_cast<int>(rank))) {}

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr int count() const { return std::popcount(bits_); }
    constexpr bool contains(Square square) const { return ((bits_ >> square.index()) & 1) != 0; }

    /// The lowest and highest squares of a set that is not empty.
    constexpr Square first() const { return *begin(); }
    constexpr Square last() const { return Square(63 - std::countl_zero(bits_)); }

    /// Every square moved by `step`. Mask the edge file first if the step goes sideways.
    constexpr Bitboard shifted(int step) const {
        return Bitboard(step > 0 ? bits_ << step : bits_ >> -step);
    }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }
    constexpr bool operator==(const Bitboard&) const = default;

private:
    std::uint64_t bits_ = 0;
};

constexpr Bitboard operator~(Bitboard set) {
    return Bitboard(~set.bits());
}
constexpr Bitboard operator&(Bitboard a, Bitboard b) {
    return Bitboard(a.bits() & b.bits());
}
constexpr Bitboard operator|(Bitboard a, Bitboard b) {
    return Bitboard(a.bits() | b.bits());
}
constexpr Bitboard operator^(Bitboard a, Bitboard b) {
    return Bitboard(a.bits() ^ b.bits());
}
constexpr Bitboard& operator&=(Bitboard& a, Bitboard b) {
    return a = a & b;
}
constexpr Bitboard& operator|=(Bitboard& a, Bitboard b) {
    return a = a | b;
}
constexpr Bitboard& operator^=(Bitboard& a, Bitboard b) {
    return a = a ^ b;
}

inline constexpr Bitboard all_squares = ~Bitboard();
inline constexpr Bitboard light_squares{0x55aa55aa55aa55aa};
inline constexpr Bitboard back_ranks = Bitboard(Rank::first) | Rank::eighth;

} // namespace champion
