#include "run.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace champion::cli {
namespace {

TEST(OpeningCommand, names_the_position_by_any_order_of_moves) {
    const auto named = [](const std::string& moves) {
        return nlohmann::json::parse(run_champion({"opening", "--json", moves}).output);
    };
    EXPECT_EQ(named("e4 e6 d4 d5")["family"], "French Defence");
    EXPECT_EQ(named("d4 e6 e4 d5"), named("e4 e6 d4 d5"));
    EXPECT_EQ(run_champion({"opening", "e5"}).status, 1);
}

TEST(EndgameCommand, gives_the_result_the_distance_and_every_best_move) {
    const test::ScratchCache cache;
    const auto json = nlohmann::json::parse(
        run_champion({"endgame", "--json", "--fen", "k7/3Q4/8/2K5/8/8/8/8 w - - 0 1"}).output);
    EXPECT_EQ(json["result"], "win");
    EXPECT_EQ(json["plies"], 3);
    EXPECT_THAT(json["best"].get<std::vector<std::string>>(),
                testing::UnorderedElementsAre("c5b6", "c5c6"));
}

TEST(EndgameCommand, refuses_five_men) {
    EXPECT_EQ(run_champion({"endgame", "--fen", "k7/3Q4/8/2K5/8/8/PP6/8 w - - 0 1"}).status, 1);
}

std::vector<nlohmann::json> objects_from(const Arguments& arguments) {
    std::istringstream lines(run_champion(arguments).output);
    std::vector<nlohmann::json> objects;
    for (std::string line; std::getline(lines, line);) {
        objects.push_back(nlohmann::json::parse(line));
    }
    return objects;
}

TEST(GuideCommand, lists_each_lesson_with_exercises_that_play) {
    const auto lessons = objects_from({"guide", "--json"});
    ASSERT_GE(lessons.size(), 120);
    EXPECT_EQ(lessons[0]["id"], "the-board");
    EXPECT_EQ(lessons[0]["chapter"], 1);
    EXPECT_EQ(lessons[0]["exercises"][0]["goal"], "line");
    EXPECT_EQ(lessons[0]["exercises"][0]["solution"][0], "e2e4");
}

TEST(GuideCommand, lists_the_path_with_small_games_apart_from_real_positions) {
    const auto units = objects_from({"guide", "--path", "--json"});
    ASSERT_GE(units.size(), 100);
    EXPECT_EQ(units[0]["stage"], 1);
    EXPECT_EQ(units[0]["id"], "rook");
    EXPECT_EQ(units[0]["steps"][0]["route"][0], "d2d6");
    EXPECT_FALSE(units[0]["steps"][0].contains("fen"));
    const nlohmann::json& step = units.back()["steps"][0];
    EXPECT_EQ(run_champion({"status", "--fen", step["fen"], step["solution"][0]}).status, 0);
}

TEST(PuzzlesCommand, gives_each_line_from_the_solver_s_first_move) {
    const auto puzzles = objects_from({"puzzles", "--json"});
    ASSERT_GE(puzzles.size(), 6000);
    Arguments call{"status", "--fen", puzzles[0]["fen"].get<std::string>()};
    std::ranges::copy(puzzles[0]["moves"].get<std::vector<std::string>>(),
                      std::back_inserter(call));
    EXPECT_EQ(run_champion(call).status, 0);
    EXPECT_EQ(puzzles[0]["moves"].size() % 2, 1);
}

} // namespace
} // namespace champion::cli
