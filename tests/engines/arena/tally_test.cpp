#include "engines/arena/adjudicator.h"
#include "engines/arena/tally.h"

#include <gtest/gtest.h>

#include <cmath>

namespace champion::arena {
namespace {

Tally tally_of(const std::array<int, 5>& pairs) {
    Tally tally;
    for (int half_points = 0; half_points < 5; ++half_points) {
        for (int i = 0; i < pairs.at(half_points); ++i) {
            tally.add_pair(half_points / 2, half_points - half_points / 2);
        }
    }
    return tally;
}

// The expected figures come from the plain variance over pairs, and from the exact generalised
// test, whose two likelihoods were maximised numerically.
TEST(Tally, elo_and_its_interval_agree_with_figures_worked_out_apart) {
    const auto [elo, low, high] = tally_of({30, 220, 480, 240, 50}).elo();
    EXPECT_NEAR(elo, 10.2216, 0.0001);
    EXPECT_NEAR(low, 0.917, 0.02);
    EXPECT_NEAR(high, 19.541, 0.02);
}

TEST(Tally, the_likelihood_ratio_is_near_that_of_the_exact_test) {
    const Tally tally = tally_of({30, 220, 480, 240, 50});
    EXPECT_NEAR(tally.log_likelihood_ratio({0, 5}), 1.715, 0.02);
    EXPECT_NEAR(tally.log_likelihood_ratio({0, 10}), 2.319, 0.02);
    EXPECT_NEAR(tally.log_likelihood_ratio({20, 30}), -6.408, 0.15);
    EXPECT_EQ(tally.verdict({0, 5}), std::nullopt);
    EXPECT_EQ(tally.verdict({20, 30}), false);
    EXPECT_EQ(tally.verdict({-10, 0}), true);
}

TEST(Tally, a_few_equal_pairs_are_not_taken_for_certainty) {
    EXPECT_EQ(tally_of({0, 0, 0, 0, 2}).verdict({}), std::nullopt);
    EXPECT_GT(tally_of({0, 0, 3, 0, 0}).elo().high, 100);
    EXPECT_TRUE(std::isfinite(tally_of({0, 0, 0, 0, 50}).elo().high));
    EXPECT_EQ(Tally().elo().elo, 0);
}

/// The half-move at which the game is ended, if each side keeps giving its score.
std::optional<int> adjudicated_at(ByColor<std::optional<int>> scores) {
    Adjudicator adjudicator;
    for (int ply = 1; ply < 200; ++ply) {
        const Color mover = ply % 2 == 1 ? Color::white : Color::black;
        const auto score =
            scores[mover] ? std::optional(analysis::Score{.value = *scores[mover]}) : std::nullopt;
        if (adjudicator.hear(mover, score) != Result::unfinished) {
            return ply;
        }
    }
    return std::nullopt;
}

TEST(Adjudicator, it_ends_a_game_only_when_both_engines_agree) {
    EXPECT_EQ(adjudicated_at({-800, 800}), Adjudicator::plies_winning);
    EXPECT_EQ(adjudicated_at({5, -5}), Adjudicator::draws_from_ply);
    EXPECT_EQ(adjudicated_at({800, 800}), std::nullopt);
    EXPECT_EQ(adjudicated_at({800, std::nullopt}), std::nullopt);
    EXPECT_EQ(adjudicated_at({0, 60}), std::nullopt);
}

} // namespace
} // namespace champion::arena
