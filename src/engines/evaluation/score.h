// The search's scores: centipawns in the middle of the range, and proven results at its ends.
#pragma once

namespace champion::engine {

using Score = int;
using Depth = int;
using Ply = int;

inline constexpr Ply deepest_ply = 200;

inline constexpr Score drawn = 0;
inline constexpr Score mate = 32'000;
inline constexpr Score infinite = mate + 1;
inline constexpr Score no_score = mate + 2;
inline constexpr Score slowest_mate = mate - deepest_ply;
inline constexpr Score table_win = slowest_mate - 1;
inline constexpr Score slowest_win = table_win - deepest_ply;
inline constexpr Score highest_evaluation = 20'000;

/// What a position seems to be worth to the side to move, with no search.
struct Evaluation {
    static constexpr int steps_per_doubling = 3;
    static constexpr int least_uncertainty = -4;
    static constexpr int most_uncertainty = 3;

    Score score = no_score;
    int uncertainty = 0; ///< By how many steps its error is expected to be larger than usual.

    bool operator==(const Evaluation&) const = default;
};

constexpr Score mate_at(Ply ply) {
    return mate - ply;
}
constexpr Score mated_at(Ply ply) {
    return ply - mate;
}

constexpr bool is_win(Score score) {
    return score >= slowest_win;
}
constexpr bool is_loss(Score score) {
    return score <= -slowest_win;
}
constexpr bool is_decided(Score score) {
    return is_win(score) || is_loss(score);
}

} // namespace champion::engine
