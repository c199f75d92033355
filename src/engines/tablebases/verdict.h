// What perfect play makes of a position, for the side to move. The fifty-move rule is left aside.
#pragma once

#include <compare>
#include <cstdint>

namespace champion::tablebases {

class Verdict {
public:
    /// A draw.
    constexpr Verdict() = default;

    /// An odd number of half-moves is a win, and an even one a loss.
    static constexpr Verdict mate_in_plies(int plies) {
        return from_byte(static_cast<std::uint8_t>(plies + 1));
    }
    static constexpr Verdict from_byte(std::uint8_t byte) {
        Verdict verdict;
        verdict.byte_ = byte;
        return verdict;
    }

    constexpr bool is_draw() const { return byte_ == 0; }
    constexpr bool is_win() const { return byte_ != 0 && byte_ % 2 == 0; }
    constexpr bool is_loss() const { return byte_ % 2 == 1; }

    /// Until mate, in a win or a loss.
    constexpr int plies() const { return byte_ - 1; }
    constexpr int moves() const { return byte_ / 2; }
    constexpr std::uint8_t byte() const { return byte_; }

    /// For the side that has just moved into this position, counting that move.
    constexpr Verdict before_the_move() const {
        return is_draw() ? *this : mate_in_plies(plies() + 1);
    }

    /// The better one is the greater: a quicker win, or a slower loss.
    constexpr auto operator<=>(const Verdict& other) const { return worth() <=> other.worth(); }
    constexpr bool operator==(const Verdict&) const = default;

private:
    constexpr int worth() const {
        if (is_draw()) {
            return 0;
        }
        return is_win() ? 256 - byte_ : byte_ - 256;
    }

    std::uint8_t byte_ = 0;
};

} // namespace champion::tablebases
