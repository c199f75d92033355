#include "support/folders.h"
#include "training/spsa.h"

#include <gmock/gmock.h>

namespace champion::training {
namespace {

using engine::Parameters;

TEST(Spsa, values_drift_to_the_side_that_wins_and_the_others_stay_near) {
    constexpr std::uint64_t pairs = 1'500;
    const int best = Parameters().futility_base * 3 / 2;
    Tuning tuning;
    Random random(1);
    while (tuning.pairs_played < pairs) {
        const Trial trial = perturb(tuning, random);
        const bool is_nearer = std::abs(trial.first.futility_base - best) <
                               std::abs(trial.second.futility_base - best);
        learn(tuning, trial, is_nearer ? 1 : -1, pairs);
    }
    EXPECT_NEAR(tuning.rounded().futility_base, best, 3);
    EXPECT_NEAR(tuning.rounded().probcut_margin, Parameters().probcut_margin, 50);
}

TEST(Spsa, no_value_is_driven_to_zero_or_past_it) {
    Tuning tuning;
    Random random(2);
    for (int pair = 0; pair < 1'000; ++pair) {
        const Trial trial = perturb(tuning, random);
        ASSERT_GT(std::min(trial.first.history_per_ply, trial.second.history_per_ply), 0);
        learn(tuning, trial, trial.first.history_per_ply < trial.second.history_per_ply ? 2 : -2,
              1'000);
    }
    EXPECT_LT(tuning.rounded().history_per_ply, Parameters().history_per_ply / 3);
}

TEST(Tuning, it_starts_from_todays_values_and_goes_on_from_its_file) {
    const test::ScratchFolder folder;
    Tuning tuning;
    EXPECT_EQ(tuning.rounded(), Parameters());
    tuning.pairs_played = 12;
    tuning.values.at(3) += 0.25;
    ASSERT_TRUE(tuning.write(folder / "tuning.json"));
    const Tuning read = Tuning::read(folder / "tuning.json").value();
    EXPECT_EQ(read.pairs_played, 12U);
    EXPECT_EQ(read.values, tuning.values);
}

TEST(Tuning, a_file_may_name_few_values_but_no_unknown_one) {
    const test::ScratchFolder folder;
    const auto read = [&](std::string_view text) {
        test::write_file(folder / "a.json", text);
        return Tuning::read(folder / "a.json");
    };
    EXPECT_EQ(read(R"({"values": {"futility_base": 77}})")->rounded(),
              Parameters{.futility_base = 77});
    EXPECT_THAT(read(R"({"values": {"luck": 7}})").error(),
                testing::EndsWith("no parameter 'luck'"));
    EXPECT_THAT(read(R"({"values": {"history_per_ply": 0}})").error(),
                testing::HasSubstr("history_per_ply"));
    EXPECT_THAT(read("{").error(), testing::HasSubstr("a.json"));
}

} // namespace
} // namespace champion::training
