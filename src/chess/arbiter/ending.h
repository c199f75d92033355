// The ways in which a game ends by itself, with nobody claiming anything.
#pragma once

#include "chess/arbiter/explanation.h"
#include "chess/rules/line.h"

#include <optional>

namespace champion {

enum class Result : std::uint8_t { unfinished, white_wins, black_wins, draw };

constexpr Result win_for(Color winner) {
    return winner == Color::white ? Result::white_wins : Result::black_wins;
}

constexpr std::optional<Color> winner_of(Result result) {
    if (result == Result::white_wins || result == Result::black_wins) {
        return result == Result::white_wins ? Color::white : Color::black;
    }
    return std::nullopt;
}

struct Ending {
    /// In the order in which they are tested.
    enum class Reason : std::uint8_t {
        checkmate,           ///< Article 5.1.1
        stalemate,           ///< Article 5.2.1
        dead_position,       ///< Article 5.2.2
        fivefold_repetition, ///< Article 9.6.1
        seventy_five_moves,  ///< Article 9.6.2
    };

    Reason reason;
    Result result;

    bool operator==(const Ending&) const = default;
};

/// Empty while the game goes on. A position is called dead only if that is quickly proved.
std::optional<Ending> ending_of(const Line& game);

/// "checkmate", "dead-position" and so on.
std::string_view key_of(Ending::Reason reason);

/// Why the game is over.
Explanation explain(Ending ending, const Line& game);

} // namespace champion
