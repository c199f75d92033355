#include "core/os/places.h"
#include "run.h"
#include "support/folders.h"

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
    EXPECT_THAT(json["text"].get<std::string>(),
                HasSubstr("forks Black's king and the rook on a8"));
}

TEST(Explain, refuses_an_illegal_move) {
    const Outcome outcome = run_champion({"explain", "e4", "e4"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("e4"));
}

TEST(ReviewCommand, grades_each_move_and_goes_on_after_a_bad_game) {
    const Outcome outcome = run_champion(
        {"review", "-", "--json", "--engine", "champion-engine"},
        "1. e5 *\n\n[FEN \"6k1/5ppp/8/r7/8/8/5PPP/4R1K1 b - - 0 1\"]\n\n1... Ra2 2. Re8# 1-0\n");
    EXPECT_EQ(outcome.status, 1);
    const auto json = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(json["moves"][0]["verdict"], "blunder");
    EXPECT_EQ(json["moves"][0]["motifs"][0], "backRankMate");
    EXPECT_EQ(json["moves"][1]["verdict"], "best");
    EXPECT_EQ(json["accuracy"]["white"], 100);
    EXPECT_THAT(json["judge"].get<std::string>(), testing::StartsWith("Champion"));
    EXPECT_EQ(json["summary"]["black"]["verdicts"]["blunder"], 1);
}

TEST(ReviewCommand, judges_a_small_ending_by_the_tables) {
    const test::ScratchCache cache;
    const auto json =
        nlohmann::json::parse(run_champion({"review", "-", "--json"},
                                           "[FEN \"8/4k3/8/8/3K4/8/4P3/8 w - - 0 1\"]\n\n1. e4 *")
                                  .output);
    EXPECT_EQ(json["moves"][0]["verdict"], "blunder");
    EXPECT_EQ(json["moves"][0]["white_standing"], 50);
    EXPECT_EQ(json["moves"][0]["lesson"], "key-squares");
}

TEST(Assess, gives_each_sides_threats_and_a_plan) {
    const auto json = nlohmann::json::parse(
        run_champion({"assess", "e4", "e5", "Qh5", "Nc6", "Bc4", "--json"}).output);
    EXPECT_THAT(json["threats"]["white"].get<std::string>(), HasSubstr("checkmate on f7"));
    EXPECT_TRUE(json["threats"]["black"].is_null());
    EXPECT_THAT(json["plan"].get<std::string>(), HasSubstr("plan for Black"));
}

/// The games of tests/cases/coach, under each judge that a player may have without choosing one.
class CoachCase : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (GetParam() == std::string("stockfish") && !os::find_program("stockfish")) {
            GTEST_SKIP() << "Stockfish is not installed.";
        }
    }

    void review(const std::string& name) {
        json_ = nlohmann::json::parse(run_champion({"review", test::case_file("coach/" + name),
                                                    "--json", "--engine", GetParam()})
                                          .output);
    }
    std::string field(std::size_t ply, const char* name) const { return json_["moves"][ply][name]; }
    bool is_error(std::size_t ply) const {
        return std::ranges::count(std::array<std::string, 3>{"inaccuracy", "mistake", "blunder"},
                                  field(ply, "verdict")) > 0;
    }

private:
    nlohmann::json json_;
};

INSTANTIATE_TEST_SUITE_P(ByStockfish, CoachCase, testing::Values("stockfish"));
INSTANTIATE_TEST_SUITE_P(ByOurEngine, CoachCase, testing::Values("champion-engine"));

TEST_P(CoachCase, morphys_quiet_move_and_the_best_defence_are_no_errors) {
    review("false-blunder.pgn");
    EXPECT_FALSE(is_error(14));
    EXPECT_NE(field(14, "best"), "c4f7");
    EXPECT_FALSE(is_error(21));
}

TEST_P(CoachCase, castling_into_a_sacrifice_is_the_blunder) {
    review("missed-blunder.pgn");
    EXPECT_EQ(field(11, "verdict"), "blunder");
    EXPECT_EQ(field(11, "lesson"), "greek-gift");
    EXPECT_EQ(field(12, "praise"), "sacrifice");
    EXPECT_FALSE(is_error(15));
}

TEST_P(CoachCase, gifts_are_errors_though_the_game_is_lost) {
    review("gifts-when-lost.pgn");
    EXPECT_TRUE(is_error(6));
    EXPECT_THAT(field(6, "text"), HasSubstr("take the bishop on a6"));
    EXPECT_TRUE(is_error(14));
    EXPECT_THAT(field(14, "text"), HasSubstr("take the knight on g5"));
}

TEST_P(CoachCase, a_third_repetition_is_a_blunder_for_that_reason) {
    review("repetition-reason.pgn");
    EXPECT_EQ(field(12, "verdict"), "blunder");
    EXPECT_THAT(field(12, "text"), HasSubstr("a third time"));
}

TEST_P(CoachCase, the_second_of_two_mates_is_checkmate) {
    review("second-mate.pgn");
    EXPECT_THAT(field(1, "text"), HasSubstr("Qa8# is checkmate"));
}

} // namespace
} // namespace champion::cli
