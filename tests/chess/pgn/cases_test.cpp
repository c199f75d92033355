#include "chess/notation/fen.h"
#include "chess/pgn/reader.h"
#include "support/folders.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace champion::pgn {
namespace {

nlohmann::json expected_readings() {
    return nlohmann::json::parse(test::contents_of(test::case_file("pgn/expected.json")));
}

void expect_game(const Game& game, const nlohmann::json& expected) {
    const NodeId end = game.tree.end_of_line();
    EXPECT_EQ(game.tree.ply(end), expected["plies"].get<std::size_t>());
    EXPECT_THAT(to_fen(game.tree.position_at(end)),
                testing::StartsWith(expected["fen"].get<std::string>()));
    if (expected.contains("white")) {
        EXPECT_EQ(game.tags.get("White"), expected["white"].get<std::string>());
    }
}

void expect_error(const Reading& reading, const nlohmann::json& expected) {
    EXPECT_EQ(reading.number, expected["game"].get<int>());
    EXPECT_EQ(reading.fault->place.line, expected["line"].get<int>());
    EXPECT_THAT(reading.fault->message.english(),
                testing::HasSubstr("“" + expected["token"].get<std::string>() + "”"));
}

class SavedFile : public testing::TestWithParam<int> {};

TEST_P(SavedFile, is_read_as_its_author_meant) {
    const nlohmann::json expected = expected_readings().at(GetParam());
    const auto name = expected["file"].get<std::string>();
    SCOPED_TRACE(name);
    std::size_t games = 0;
    std::size_t faults = 0;
    for (const Reading& reading : read_all(test::contents_of(test::case_file("pgn") / name))) {
        if (reading.fault) {
            ASSERT_FALSE(expected["error"].is_null()) << reading.fault->message.english();
            expect_error(reading, expected["error"]);
            ++faults;
        } else {
            expect_game(reading.game, expected["games"].at(games++));
        }
    }
    EXPECT_EQ(games, expected["games"].size());
    EXPECT_EQ(faults, expected["error"].is_null() ? 0U : 1U);
}

INSTANTIATE_TEST_SUITE_P(Cases, SavedFile,
                         testing::Range(0, static_cast<int>(expected_readings().size())));

} // namespace
} // namespace champion::pgn
