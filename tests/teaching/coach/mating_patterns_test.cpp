#include "cases.h"
#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/mating_patterns.h"

namespace champion::coach {
namespace {

/// Black is mated in both placements, but only the first shows the pattern.
struct TwoMates {
    Motif pattern;
    const char* example;
    const char* near_miss;
};

constexpr auto two_mates = std::to_array<TwoMates>({
    {Motif::smothered_mate, "kr6/ppN5/8/8/8/8/8/6K1", "k7/ppN5/N7/8/8/8/8/6K1"},
    {Motif::back_rank_mate, "1k2R3/ppp5/8/8/8/8/8/6K1", "1k2R3/p7/2K5/8/8/8/8/8"},
    {Motif::anastasia_mate, "8/kp1N4/8/8/R7/8/8/6K1", "8/kpK5/8/8/R7/8/8/8"},
    {Motif::arabian_mate, "kR6/8/2N5/8/8/8/8/6K1", "kR6/p7/N7/8/8/8/8/6K1"},
    {Motif::hook_mate, "R7/kp6/1N6/P7/8/8/8/6K1", "R7/kp6/1N6/2K5/8/8/8/8"},
    {Motif::boden_mate, "2kr4/3p4/B7/4B3/8/8/8/6K1", "2kr4/3p4/B7/4Q3/8/8/8/6K1"},
    {Motif::double_bishop_mate, "k7/p7/8/4B3/4B3/8/8/6K1", "k7/p7/8/8/4B3/8/8/1R4K1"},
    {Motif::kill_box_mate, "2Rk4/8/4Q3/8/8/8/8/6K1", "2Rk4/4p3/8/8/6Q1/8/8/6K1"},
    {Motif::vukovic_mate, "3k4/3R4/2PN4/8/8/8/8/6K1", "2rkr3/3R4/2PN4/8/8/8/8/6K1"},
    {Motif::blind_swine_mate, "1kr5/RR6/8/8/8/8/8/6K1", "rkr5/1R5R/8/8/8/8/8/6K1"},
    {Motif::triangle_mate, "3k4/2R1Q3/8/8/8/8/8/6K1", "2rk4/1R2Q3/8/8/8/8/8/6K1"},
    {Motif::dovetail_mate, "8/8/4p3/3pk3/5Q2/6P1/8/6K1", "8/8/4p3/4k3/2P2Q2/6P1/8/6K1"},
    {Motif::swallows_tail_mate, "8/8/2p1p3/3k4/3Q4/4P3/8/6K1", "8/8/2p5/3k1P2/3Q4/4P3/8/6K1"},
    {Motif::epaulette_mate, "1rkr4/8/2Q5/8/8/8/8/6K1", "1rk5/8/2Q5/6B1/8/8/8/6K1"},
    {Motif::opera_mate, "2bkR3/2p5/8/1B6/8/8/8/6K1", "2bkR3/2p5/8/1Q6/8/8/8/6K1"},
    {Motif::morphys_mate, "k7/p7/8/8/4B3/8/8/1R4K1", "kb6/p7/8/8/4B3/8/8/1R4K1"},
    {Motif::pillsburys_mate, "1kr5/p1p5/2B5/8/8/8/8/1R4K1", "rkr5/p1p5/2B5/8/8/8/8/1R4K1"},
    {Motif::balestra_mate, "3k4/8/2Q5/6B1/8/8/8/6K1", "2rk4/2p5/8/6B1/Q7/8/8/6K1"},
    {Motif::corner_mate, "k7/p1N5/8/8/8/8/8/1R4K1", "k1K5/p1N5/8/8/8/8/8/8"},
});

std::string_view pattern_in(const std::string& placement) {
    const Position mate = test::position(placement + " b - - 0 1");
    EXPECT_TRUE(is_checkmate(mate)) << placement;
    EXPECT_TRUE(harmless_flaws(mate.setup()).empty()) << placement;
    const auto pattern = mating_pattern_of(mate);
    return pattern ? key_of(*pattern) : "";
}

class MatingPattern : public testing::TestWithParam<TwoMates> {};

TEST_P(MatingPattern, is_told_from_a_mate_that_is_nearly_the_same) {
    EXPECT_EQ(pattern_in(GetParam().example), key_of(GetParam().pattern));
    EXPECT_NE(pattern_in(GetParam().near_miss), key_of(GetParam().pattern));
}

INSTANTIATE_TEST_SUITE_P(, MatingPattern, testing::ValuesIn(two_mates),
                         [](const auto& each) { return std::string(key_of(each.param.pattern)); });

TEST(MatingPatterns, all_have_an_example) {
    for (const Motif motif : all_motifs()) {
        EXPECT_EQ(std::ranges::count(two_mates, motif, &TwoMates::pattern),
                  is_shape_of_mate(motif) ? 1 : 0)
            << key_of(motif);
    }
}

} // namespace
} // namespace champion::coach
