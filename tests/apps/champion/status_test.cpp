#include "run.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

TEST(StatusCommand, gives_the_state_the_claims_and_who_can_mate) {
    const Outcome outcome =
        run_champion({"status", "--json", "--fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
                      "1. Ra2 Kd8 2.Ra1", "d8e8", "Ra1-a2", "Kd8", "Ra1"});
    const auto json = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(json["fen"], "3k4/8/8/8/8/8/8/R3K3 b - - 7 4");
    EXPECT_EQ(json["state"], "ongoing");
    EXPECT_EQ(json["claims"], nlohmann::json::array({"threefold:d8e8"}));
    EXPECT_EQ(json["can_mate"], nlohmann::json({{"white", true}, {"black", false}}));
}

TEST(StatusCommand, an_illegal_move_is_named_with_its_reason) {
    const Outcome outcome = run_champion({"status", "--json", "d4 e6 c4 Nf6 Nc3 Bb4", "Nd5"});
    const auto illegal = nlohmann::json::parse(outcome.output)["illegal"];
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(illegal["move"], "c3d5");
    EXPECT_EQ(illegal["reason"], "pinned");
    EXPECT_THAT(outcome.errors, testing::HasSubstr("4. c3d5: Your knight is pinned"));
}

TEST(StatusCommand, speaks_to_people_by_default) {
    EXPECT_THAT(run_champion({"status", "f3 e5 g4 Qh4"}).output, testing::HasSubstr("Checkmate."));
    const Outcome nonsense = run_champion({"status", "e4", "banana"});
    EXPECT_EQ(nonsense.status, 1);
    EXPECT_THAT(nonsense.errors, testing::HasSubstr("“banana” is not a move"));
}

} // namespace
} // namespace champion::cli
