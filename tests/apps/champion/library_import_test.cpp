#include "../../storage/online/mock_server.h"
#include "library_user.h"

namespace champion::cli {
namespace {

using testing::HasSubstr;

nlohmann::json counts(int added, int duplicates, int faulty) {
    return {{"added", added}, {"duplicates", duplicates}, {"faulty", faulty}, {"updated", 0}};
}

TEST(LibraryImport, adds_nothing_the_second_time_and_gives_the_games_back_whole) {
    const LibraryUser user;
    const std::string file = user.file("Club 2024.pgn", club_games);
    EXPECT_EQ(user.json({"import", file}), counts(4, 0, 0));
    EXPECT_EQ(user.json({"import", file}), counts(0, 4, 0));
    EXPECT_EQ(user.run({"find", "--collection", "club 2024"}).output,
              run_champion({"convert", file}).output);
    EXPECT_EQ(user.run({"find", "--json"}).output,
              run_champion({"convert", file, "--json"}).output);
}

TEST(LibraryImport, names_each_faulty_game_and_missing_file_and_goes_on) {
    const LibraryUser user;
    const Outcome outcome = user.run(
        {"import", user.home / "gone.pgn", "-", user.file("club.pgn", club_games), "--json"},
        "1. e4 e5 2. Ke3 *\n\n1. d4 *\n");
    EXPECT_THAT(outcome, refused(1, "gone.pgn cannot be read"));
    EXPECT_THAT(outcome.errors, HasSubstr("-:1:13: game 1: “Ke3”"));
    EXPECT_EQ(nlohmann::json::parse(outcome.output), counts(5, 0, 1));
    EXPECT_THAT(user.run({"import", "-"}, "Dear Anna,\n"), refused(1, "no chess game"));
}

TEST(LibraryImport, reads_the_encoding_that_is_named) {
    const LibraryUser user;
    user.json({"import", "-", "--encoding", "windows-1251"},
              "[White \"\xd2\xe0\xeb\xfc\"]\n1. e4 *");
    EXPECT_EQ(user.run({"find", "--player", "таль", "--count"}).output, "1\n");
    EXPECT_THAT(user.run({"import", "-", "--encoding", "runes"}), refused(2, "runes"));
}

TEST(LibraryImport, proposes_the_commonest_player_until_the_user_has_said_who_they_are) {
    const LibraryUser user;
    EXPECT_THAT(user.run({"import", "-"}, club_games).output,
                HasSubstr("“Müller, Anna” plays in 3 games"));
    EXPECT_EQ(user.rounds({"--mine"}), "");
    EXPECT_THAT(user.run({"import", "-", "--me", "Anna"}, club_games).errors,
                HasSubstr("no game has a player called “Anna”"));
    EXPECT_EQ(user.run({"import", "-", "--me", "Müller, Anna"}, club_games).errors, "");
    EXPECT_EQ(user.rounds({"--mine"}), "123");
    EXPECT_EQ(user.run({"import", "-"}, club_games).output,
              "No games were added. 4 were there already.\n");
}

TEST(LibraryFetch, downloads_the_users_games_and_later_only_new_ones) {
    const LibraryUser user;
    test::MockServer server;
    server.on("/api/games/user/anna", test::answer(test::lichess_game(1) + test::lichess_game(2)));
    EXPECT_EQ(user.json({"fetch", "lichess", "anna", "--server", server.url()}), counts(2, 0, 0));
    EXPECT_FALSE(server.requests().at(0).has_param("since"));

    server.on("/api/games/user/anna", test::answer(test::lichess_game(2) + test::lichess_game(3)));
    EXPECT_EQ(user.json({"fetch", "lichess", "anna", "--server", server.url()})["added"], 1);
    EXPECT_TRUE(server.requests().at(0).has_param("since"));
    EXPECT_EQ(user.rounds({"--mine", "--collection", "Lichess (anna)"}), "123");
    EXPECT_EQ(user.run({"names"}).output, "anna at Lichess\n");
}

TEST(LibraryFetch, keeps_and_counts_the_months_that_came_before_a_failure) {
    const LibraryUser user;
    test::MockServer server;
    server.on("/pub/player/anna/games/archives",
              test::answer(test::chesscom_archives("anna", {"2024/01", "2024/02"})));
    server.on("/pub/player/anna/games/2024/01",
              test::answer(test::json_list("games", {test::chesscom_game(1)})));
    server.on("/pub/player/anna/games/2024/02", test::answer("", 500));
    const Outcome outcome =
        user.run({"fetch", "chesscom", "anna", "--server", server.url(), "--json"});
    EXPECT_THAT(outcome, refused(1, "Chess.com"));
    EXPECT_EQ(nlohmann::json::parse(outcome.output), counts(1, 0, 0));
    EXPECT_EQ(user.rounds({"--mine", "--result", "lost"}), "1");
}

TEST(LibraryFetch, refuses_an_unknown_user_or_site) {
    const LibraryUser user;
    const test::MockServer server;
    EXPECT_THAT(user.run({"fetch", "lichess", "nobody", "--server", server.url()}),
                refused(1, "nobody"));
    EXPECT_THAT(user.run({"fetch", "fics", "anna", "--server", server.url()}), refused(2, "fics"));
    EXPECT_EQ(user.run({"names"}).output, "");
}

} // namespace
} // namespace champion::cli
