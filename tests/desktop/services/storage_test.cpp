#include "chess/pgn/writer.h"
#include "desktop/services/game_file.h"
#include "storage/profile/game_store.h"
#include "support/folders.h"
#include "support/library_games.h"
#include "window_support/waiting.h"

#include <gmock/gmock.h>

namespace champion::services {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Game game_of(const std::string& text) {
    return pgn::read_all(text).at(0).game;
}

class Storage : public testing::Test {
protected:
    test::ScratchFolder home;
    os::UserFolders folders{home / "state", home / "data", home / "config", home / "cache"};
    std::string warnings;
    profile::Warn warn = [this](const Message& why) { warnings += why.english(); };
};

TEST_F(Storage, the_game_in_progress_is_back_at_the_next_launch) {
    EXPECT_FALSE(profile::GameStore(profile::profile_in(folders), warn).restore());
    ASSERT_TRUE(
        profile::GameStore(profile::profile_in(folders), warn).save(game_of("1. e4 e5 *"), "a"));
    EXPECT_EQ(profile::GameStore(profile::profile_in(folders), warn).restore().value().game.tree,
              game_of("1. e4 e5 *").tree);
}

TEST_F(Storage, a_damaged_game_is_kept_aside_and_read_as_far_as_it_goes) {
    test::write_file(home / "state/current.pgn", "1. e4 e5 2. N");
    const auto record = profile::GameStore(profile::profile_in(folders), warn).restore();
    EXPECT_EQ(record.value().game.tree.size(), 3);
    EXPECT_THAT(warnings, HasSubstr("current-damaged.pgn"));
    EXPECT_EQ(test::contents_of(home / "state/current-damaged.pgn"), "1. e4 e5 2. N");
}

TEST_F(Storage, a_second_window_neither_takes_nor_overwrites_the_first_ones_game) {
    profile::GameStore first(profile::profile_in(folders), warn);
    ASSERT_TRUE(first.save(game_of("1. e4 *"), "first"));
    profile::GameStore second(profile::profile_in(folders), warn);
    EXPECT_FALSE(second.restore());
    ASSERT_TRUE(second.save(game_of("1. d4 *"), "second"));
    EXPECT_THAT(test::contents_of(home / "state/current.pgn"), HasSubstr("1. e4"));
    EXPECT_THAT(test::library_games(home / "data/library"), ElementsAre(HasSubstr("1. d4")));
}

TEST_F(Storage, a_game_that_cannot_be_put_away_is_not_overwritten_by_the_next) {
    profile::GameStore store(profile::profile_in(folders), warn);
    ASSERT_TRUE(store.save(game_of("1. e4 *"), "old"));
    test::write_file(home / "data", "a file where the folder should be");
    EXPECT_FALSE(store.archive(game_of("1. e4 *"), "old"));
    EXPECT_THAT(store.save(game_of("1. d4 *"), "new").error().english(), HasSubstr("old.pgn"));
    EXPECT_THAT(test::contents_of(home / "state/current.pgn"), HasSubstr("1. e4"));

    std::filesystem::remove(home / "data");
    EXPECT_TRUE(store.save(game_of("1. d4 *"), "new"));
    EXPECT_THAT(test::library_games(home / "data/library"), ElementsAre(HasSubstr("1. e4")));
}

TEST_F(Storage, a_game_goes_to_a_file_while_the_library_cannot_be_written_and_moves_in_later) {
    profile::GameStore store(profile::profile_in(folders), warn);
    test::write_file(home / "data/library", "a file where the folder should be");
    ASSERT_TRUE(store.archive(game_of("1. e4 *"), "a"));
    ASSERT_TRUE(store.archive(game_of("1. d4 *"), "b"));
    EXPECT_THAT(test::contents_of(home / "data/games/a.pgn"), HasSubstr("1. e4"));

    std::filesystem::remove(home / "data/library");
    ASSERT_TRUE(store.archive(game_of("1. d4 d5 *"), "b"));
    store.move_in_past_games();
    EXPECT_THAT(test::library_games(home / "data/library"),
                ElementsAre(HasSubstr("1. e4"), HasSubstr("1. d4 d5")));
}

TEST_F(Storage, a_game_in_progress_that_was_cut_off_never_overwrites_the_whole_one) {
    const std::string cut = test::contents_of(test::case_file("files/current-truncated.pgn"));
    test::write_file(home / "state/current.pgn", cut);
    const play::Record record =
        profile::GameStore(profile::profile_in(folders), warn).restore().value();
    EXPECT_THAT(warnings, HasSubstr("breaks off"));
    EXPECT_EQ(test::contents_of(home / "state/current-damaged.pgn"), cut);
    EXPECT_NE(record.id, "2026-12-26-095749-8fbb");
    EXPECT_EQ(record.game.result, Result::unfinished);
}

TEST_F(Storage, a_game_in_progress_is_known_to_be_damaged_wherever_it_was_cut) {
    std::string whole = test::contents_of(test::case_file("formats/game-2.pgn"));
    whole.resize(whole.find_last_not_of('\n') + 1);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        test::write_file(home / "state/current.pgn", whole.substr(0, size));
        warnings.clear();
        profile::GameStore(profile::profile_in(folders), warn).restore();
        ASSERT_THAT(warnings, HasSubstr("could not be read whole")) << whole.substr(0, size);
        std::filesystem::remove(home / "state/current-damaged.pgn");
    }
}

TEST_F(Storage, games_from_a_newer_version_are_copied_aside_before_they_are_rewritten) {
    const std::string newer = "[ChampionFormat \"99\"]\n\n1. e4 {[%novel 1]} *\n";
    test::write_file(home / "state/current.pgn", newer);
    test::write_file(home / "data/games/a.pgn", newer);
    profile::GameStore store(profile::profile_in(folders), warn);
    EXPECT_TRUE(store.restore());
    ASSERT_TRUE(store.archive(game_of("1. e4 *"), "a"));
    EXPECT_EQ(test::contents_of(home / "state/current-newer.pgn"), newer);
    EXPECT_EQ(test::contents_of(home / "data/games-moved/a.pgn"), newer);
    EXPECT_THAT(test::library_games(home / "data/library"),
                testing::Contains(HasSubstr("[%novel 1]")));
    EXPECT_THAT(warnings, HasSubstr("newer version"));
}

pgn::Identity identity_of(const std::string& text) {
    return pgn::GamesSeen().identify(game_of(text));
}

TEST_F(Storage, saving_one_game_leaves_the_others_and_their_titles_as_they_were_written) {
    const std::string before = "Club night\n\n[White \"A\"]\n1. e4   e5 *\n\n";
    const std::string after = "\n\nRound two\n\n[White \"C\"]\n1. c4 Zz9 *\n";
    const std::string ours = "[White \"B\"]\n\n1. d4 d5 *";
    test::write_file(home / "club.pgn", before + ours + after);
    const auto saved = save_game(
        {home / "club.pgn", game_of("[White \"B\"]\n1. d4 d5 2. c4 *"), identity_of(ours)});
    EXPECT_TRUE(saved.value().has_other_games);
    EXPECT_EQ(test::contents_of(home / "club.pgn"),
              before + "[White \"B\"]\n[Result \"*\"]\n\n1. d4 d5 2. c4 *" + after);
}

TEST_F(Storage, a_game_is_added_to_a_file_unless_the_file_is_to_be_replaced) {
    const Game game = game_of("1. d4 *");
    test::write_file(home / "two.pgn", "1. e4 *\n\n1. c4 *");
    ASSERT_TRUE(save_game({home / "two.pgn", game}));
    EXPECT_EQ(test::contents_of(home / "two.pgn"),
              "1. e4 *\n\n1. c4 *\n\n" + pgn::write_game(game));
    ASSERT_TRUE(save_game({.file = home / "two.pgn", .game = game, .replaces_file = true}));
    EXPECT_EQ(test::contents_of(home / "two.pgn"), pgn::write_game(game));
}

TEST_F(Storage, a_game_that_someone_else_changed_in_the_file_is_not_replaced) {
    test::write_file(home / "one.pgn", "1. e4 e5 *");
    ASSERT_TRUE(save_game({home / "one.pgn", game_of("1. e4 c5 *"), identity_of("1. e4 *")}));
    EXPECT_TRUE(test::contents_of(home / "one.pgn").starts_with("1. e4 e5 *\n\n["));
}

TEST_F(Storage, a_file_that_another_program_writes_during_the_save_is_left_to_it) {
    test::write_file(home / "one.pgn", "1. e4 *");
    const auto meddle = [&](double) { test::write_file(home / "one.pgn", "1. e4 *\n\n1. c4 *"); };
    EXPECT_THAT(save_game({home / "one.pgn", Game()}, meddle).error().message.english(),
                HasSubstr("Another program"));
    EXPECT_EQ(test::contents_of(home / "one.pgn"), "1. e4 *\n\n1. c4 *");
}

TEST_F(Storage, a_long_save_reports_its_progress_and_can_be_cancelled_at_any_stage) {
    std::string text;
    while (text.size() < 1'000'000) {
        text += "[White \"A\"]\n\n1. e4 e5 *\n\n";
    }
    test::write_file(home / "long.pgn", text);
    for (const double stage : {0.3, 0.9}) {
        const std::stop_source stop;
        const auto report = [&](double share) { return share > stage && stop.request_stop(); };
        EXPECT_FALSE(save_game({home / "long.pgn", Game()}, report, stop.get_token()));
        EXPECT_TRUE(test::contents_of(home / "long.pgn") == text);
    }
}

TEST_F(Storage, a_full_disk_is_reported) {
    EXPECT_THAT(save_game({"/dev/full", Game()}).error().message.english(),
                HasSubstr("No space left"));
}

} // namespace
} // namespace champion::services
