#include "core/base/random.h"

#include <gmock/gmock.h>

#include <array>

namespace champion {
namespace {

TEST(Random, gives_the_published_numbers_of_splitmix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

TEST(Random, draws_in_proportion_to_the_weights) {
    Random random(1);
    constexpr std::array weights{1.0, 0.0, 3.0};
    std::array<int, 3> drawn{};
    for (int i = 0; i < 4000; ++i) {
        ++drawn.at(random.weighted(weights));
    }
    EXPECT_NEAR(drawn[0], 1000, 100);
    EXPECT_EQ(drawn[1], 0);
}

TEST(Random, a_shuffle_reorders_and_loses_nothing) {
    constexpr std::array sorted{1, 2, 3, 4, 5, 6, 7, 8};
    auto shuffled = sorted;
    Random(2).shuffle(shuffled);
    EXPECT_NE(shuffled, sorted);
    EXPECT_THAT(shuffled, testing::UnorderedElementsAreArray(sorted));
}

} // namespace
} // namespace champion
