#include "run.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

using testing::HasSubstr;

TEST(Explain, gives_the_motifs_and_a_sentence) {
    const Outcome outcome = run_champion(
        {"explain", "--fen", "r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "d5c7", "Kd7", "Nxa8", "--json"});
    const auto json = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(json["motifs"][0], "fork");
    EXPECT_THAT(json["text"].get<std::string>(), HasSubstr("forks the king and the rook on a8"));
}

TEST(Explain, refuses_an_illegal_move) {
    const Outcome outcome = run_champion({"explain", "e4", "e4"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("e4"));
}

TEST(ReviewCommand, grades_each_move_and_goes_on_after_a_bad_game) {
    const Outcome outcome = run_champion(
        {"review", "-", "--json"},
        "1. e5 *\n\n[FEN \"6k1/5ppp/8/r7/8/8/5PPP/4R1K1 b - - 0 1\"]\n\n1... Ra2 2. Re8# 1-0\n");
    EXPECT_EQ(outcome.status, 1);
    const auto json = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(json["moves"][0]["verdict"], "blunder");
    EXPECT_EQ(json["moves"][0]["motifs"][0], "backRankMate");
    EXPECT_EQ(json["moves"][1]["verdict"], "best");
    EXPECT_EQ(json["accuracy"]["white"], 100);
}

} // namespace
} // namespace champion::cli
