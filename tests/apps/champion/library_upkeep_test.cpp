#include "core/os/file_lock.h"
#include "library_user.h"

namespace champion::cli {
namespace {

using testing::HasSubstr;

class LibraryUpkeep : public testing::Test {
protected:
    LibraryUpkeep() { user.import_club_games(); }

    LibraryUser user;
    std::filesystem::path data = user.home / "data/champion-chess";
};

TEST_F(LibraryUpkeep, past_games_move_in_before_any_command) {
    user.file("data/champion-chess/games/old.pgn", "[Round \"5\"]\n\n1. c4 *\n");
    EXPECT_EQ(user.rounds(), "12345");
    EXPECT_TRUE(std::filesystem::exists(data / "games-moved/old.pgn"));
}

TEST_F(LibraryUpkeep, collections_are_made_renamed_deleted_and_brought_back) {
    EXPECT_EQ(user.run({"collections", "make", "find"}).status, 0);
    EXPECT_THAT(user.run({"collections", "rename", "Club", "Find"}), refused(1, "already"));
    EXPECT_EQ(user.run({"collections", "rename", "Club", "League"}).status, 0);
    EXPECT_THAT(user.run({"collections"}).output, HasSubstr("find: 0 games\nLeague: 4 games\n"));
    EXPECT_EQ(user.run({"collections", "delete", "League"}).status, 0);
    EXPECT_EQ(user.rounds(), "");
    EXPECT_THAT(user.run({"collections", "undo"}).output, HasSubstr("“League”, with 4 games"));
    EXPECT_THAT(user.run({"collections", "--json"}).output,
                HasSubstr(R"({"name":"League","games":4})"));
    EXPECT_THAT(user.run({"collections", "undo"}), refused(1, "no deletion"));
}

TEST_F(LibraryUpkeep, a_name_can_be_claimed_and_given_up) {
    EXPECT_EQ(user.json({"names", "--add", "Stone, Ben"})["name"], "Stone, Ben");
    EXPECT_EQ(user.rounds({"--as", "white"}), "3");
    EXPECT_EQ(user.run({"names", "--remove", "stone, ben"}).status, 0);
    EXPECT_EQ(user.rounds({"--mine"}), "");
    EXPECT_THAT(user.run({"names", "--remove", "Ben"}), refused(1, "not one of your names"));
}

TEST_F(LibraryUpkeep, damage_is_reported_and_a_repair_keeps_the_file_and_the_users_games) {
    user.json({"names", "--add", "Müller, Anna"});
    EXPECT_EQ(user.json({"check"})["games"], 4);
    const std::string junk(5000, 'x');
    test::write_file(data / "library/imported.sqlite", junk);
    EXPECT_THAT(user.run({"check"}), refused(1, "imported.sqlite is damaged"));
    EXPECT_THAT(user.run({"repair"}).output, HasSubstr("imported-damaged.sqlite"));
    EXPECT_EQ(test::contents_of(data / "library/imported-damaged.sqlite"), junk);
    EXPECT_EQ(user.run({"check"}).status, 0);
    EXPECT_EQ(user.rounds(), "123");
}

TEST_F(LibraryUpkeep, a_backup_carries_the_games_and_settings_to_another_machine) {
    const std::string backup = (user.home / "backup.zip").string();
    user.file("config/champion-chess/settings.json", "{}");
    EXPECT_EQ(user.json({"backup", backup})["games"], 4);
    EXPECT_EQ(user.run({"backup", backup}).status, 0);
    const LibraryUser other;
    EXPECT_EQ(other.json({"restore", backup}),
              (nlohmann::json{{"games", 4}, {"old_data", nullptr}}));
    EXPECT_EQ(other.rounds({"--collection", "Club"}), "1234");
    EXPECT_EQ(test::contents_of(other.home / "config/champion-chess/settings.json"), "{}");
    EXPECT_THAT(other.run({"restore", backup}).output, HasSubstr("before-restore"));
}

TEST_F(LibraryUpkeep, a_backup_does_not_replace_a_file_of_another_kind) {
    const std::string games = user.file("club.pgn", club_games);
    EXPECT_THAT(user.run({"backup", games}), refused(1, "is not a backup"));
    EXPECT_EQ(test::contents_of(games), club_games);
}

TEST_F(LibraryUpkeep, nothing_is_repaired_under_an_open_window) {
    const auto window = os::FileLock::try_take(user.home / "state/champion-chess/current.lock");
    EXPECT_THAT(user.run({"repair"}), refused(1, "window"));
}

TEST(LibraryReview, takes_those_of_the_users_newest_games_that_have_no_review) {
    const LibraryUser user;
    user.json({"import", "-", "--me", "Anna"}, R"(
        [Round "1"] [Date "2021.01.01"] [White "Anna"] [Black "Ben"] 1. d4 *
        [Round "2"] [Date "2023.01.01"] [White "Anna"] [Black "Ben"] 1. e4 *
        [Round "3"] [Date "2024.01.01"] [White "Carl"] [Black "Ben"] 1. c4 *
    )");
    const auto review = [&](LibraryUser::Words call) {
        call.insert(call.end(), {"--engine", "champion-engine", "--engines", "1"});
        return user.json(call)["reviewed"];
    };
    EXPECT_THAT(user.run({"review", "--engine", user.home / "gone"}), refused(1, "gone"));
    EXPECT_EQ(review({"review", "--last", "1"}), 1);
    EXPECT_THAT(user.rounds({"--sort", "accuracy", "--reverse"}), testing::StartsWith("2"));
    EXPECT_EQ(review({"review", "--last", "1"}), 0);
    EXPECT_EQ(review({"review"}), 1);
    EXPECT_EQ(review({"review"}), 0);
    EXPECT_THAT(user.run({"review", "--last", "-1"}), refused(2, "--last"));
}

TEST(LibraryReview, goes_by_the_judge_that_was_chosen_in_the_window) {
    const LibraryUser user;
    user.json({"import", "-", "--me", "Anna"}, R"([White "Anna"] 1. d4 *)");
    const std::string judge = (user.home / "chosen-judge.exe").string();
    std::filesystem::copy_file(test::program("champion"), judge); // It is no engine.
    user.file("config/champion-chess/settings.json", nlohmann::json{{"judge", judge}}.dump());
    EXPECT_THAT(user.run({"review"}), refused(1, "chosen-judge"));
}

} // namespace
} // namespace champion::cli
