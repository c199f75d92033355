// `champion match`, with the real engine.

#include "run.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

Outcome run_match(Arguments words) {
    const auto engine = test::program("champion-engine");
    words.insert(words.begin(), {"match", engine, engine});
    return run_champion(words);
}

TEST(MatchCommand, it_plays_standard_and_chess960_openings_and_writes_json_and_pgn) {
    const test::ScratchFolder folder;
    test::write_file(folder / "book.epd", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -\n"
                                          "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq -\n");
    const Outcome outcome = run_match({"--games", "3", "--depth", "2", "--json", "--openings",
                                       folder / "book.epd", "--pgn", folder / "games.pgn",
                                       "--option", "level=8", "--second-option", "Level=1"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto json = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(json["games"], 4);
    EXPECT_THAT(json["engines"][1]["name"].get<std::string>(), testing::EndsWith("Level=1"));
    for (const auto& engine : json["engines"]) {
        EXPECT_EQ(engine["crashes"], 0);
        EXPECT_EQ(engine["illegal_moves"], 0);
    }
    EXPECT_THAT(test::contents_of(folder / "games.pgn"), testing::HasSubstr("[Round \"2.2\"]"));
}

TEST(MatchCommand, a_file_with_no_openings_is_refused) {
    const test::ScratchFolder folder;
    test::write_file(folder / "empty.epd", "");
    const Outcome outcome = run_match({"--openings", folder / "empty.epd"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("empty.epd"));
}

TEST(MatchCommand, a_wrong_call_ends_with_status_two) {
    EXPECT_EQ(run_match({"--time", "soon"}).status, 2);
    EXPECT_EQ(run_match({"--option", "Hash"}).status, 2);
    EXPECT_EQ(run_match({"--sprt", "5", "5"}).status, 2);
}

} // namespace
} // namespace champion::cli
