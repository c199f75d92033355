#include "library_user.h"

namespace champion::cli {
namespace {

using testing::HasSubstr;

class Insights : public testing::Test, public LibraryUser {
protected:
    /// Anna walks into the same mate again and again.
    void import_losses(int count) const {
        std::string games;
        for (int number = 0; number < count; ++number) {
            games += "[White \"Ben " + std::to_string(number) +
                     "\"]\n[Black \"Anna\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n";
        }
        json({"import", "-", "--me", "Anna"}, games);
    }
};

TEST_F(Insights, an_empty_library_has_none) {
    const nlohmann::json report = json({"insights"});
    EXPECT_EQ(report["games"], 0);
    EXPECT_EQ(report["advice"], nlohmann::json::array());
    EXPECT_EQ(report["openings"], nlohmann::json::array());
}

TEST_F(Insights, openings_need_no_review_and_count_each_game_once) {
    json({"import", "-", "--me", "Müller, Anna"}, club_games);
    const nlohmann::json report = json({"insights"});
    EXPECT_EQ(report["games"], 3);
    EXPECT_EQ(report["reviewed"], 0);
    EXPECT_EQ(report["openings"][0],
              nlohmann::json::parse(R"({"name": "Sicilian Defence", "colour": "black",
        "games": 2, "won": 0, "drawn": 1, "lost": 1, "slip": null})"));
    EXPECT_EQ(json({"insights", "--last", "1"})["games"], 1);
    EXPECT_EQ(json({"insights", "--player", "Livingstone"})["games"], 2);
}

TEST_F(Insights, reviewed_games_give_advice_that_says_whether_it_is_marked) {
    import_losses(50);
    json({"review", "--last", "1", "--engine", test::program("champion-engine")});
    const nlohmann::json report = json({"insights"});
    EXPECT_EQ(report["reviewed"], 50);
    EXPECT_EQ(report["advice"][0]["key"], "opening-move");
    EXPECT_EQ(report["advice"][0]["games"], 50);
    EXPECT_THAT(report["advice"][0]["text"].get<std::string>(),
                testing::AllOf(HasSubstr("3... Nf6"), HasSubstr("marked weakness")));
    EXPECT_THAT(run({"insights"}).output, HasSubstr("1. 3... Nf6"));
}

TEST_F(Insights, another_players_games_can_be_reviewed_to_prepare_against_them) {
    import_club_games();
    EXPECT_EQ(json({"review", "--player", "Stone", "--engine",
                    test::program("champion-engine")})["reviewed"],
              2);
    EXPECT_EQ(json({"insights", "--player", "Stone"})["reviewed"], 2);
}

TEST_F(Insights, a_repertoire_is_held_against_the_users_games) {
    import_losses(1);
    const nlohmann::json found = json({"repertoire", "-", "--as", "black", "--rating", "1200"},
                                      "1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 *");
    EXPECT_EQ(found["positions"], 7);
    EXPECT_EQ(found["gaps"][0]["move"], "g1f3");
    ASSERT_EQ(found["departures"].size(), 1);
    EXPECT_EQ(found["departures"][0]["played"], "g8f6");
    EXPECT_EQ(found["departures"][0]["prepared"], "g7g6");
    EXPECT_EQ(found["departures"][0]["by"], "me");
}

TEST_F(Insights, a_repertoire_is_checked_for_unsound_moves_when_asked) {
    const nlohmann::json found = json({"repertoire", "-", "--as", "black", "--check", "--engine",
                                       test::program("champion-engine")},
                                      "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *");
    ASSERT_EQ(found["unsound"].size(), 1);
    EXPECT_EQ(found["unsound"][0]["move"], "g8f6");
}

TEST_F(Insights, a_faulty_repertoire_is_complained_of_and_the_rest_is_still_reported) {
    const Outcome outcome =
        run({"repertoire", file("mine.pgn", "1. e4 (1. e9) e5 *"), "--as", "white", "--json"});
    EXPECT_THAT(outcome, refused(1, "mine.pgn:1:11:"));
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["positions"], 3);
    EXPECT_THAT(run({"repertoire", "-"}, "1. e4 *"), refused(2, "--as"));
    EXPECT_THAT(run({"repertoire", "-", "--as", "white"}, "Hello"), refused(1, "no chess"));
}

} // namespace
} // namespace champion::cli
