#include "pgn/writer.h"
#include "platform/collection.h"
#include "platform/game_file.h"
#include "platform/game_store.h"
#include "support/folders.h"
#include "window_support/waiting.h"

#include <gmock/gmock.h>

namespace champion::platform {
namespace {

using testing::HasSubstr;

Game game_of(const std::string& text) {
    return pgn::read_all(text).at(0).game;
}

class Storage : public testing::Test {
protected:
    test::ScratchFolder home;
    os::UserFolders folders{home / "state", home / "data", home / "config", home / "cache"};
};

TEST_F(Storage, the_game_in_progress_is_back_at_the_next_launch) {
    EXPECT_FALSE(GameStore(folders).restore().record);
    ASSERT_TRUE(GameStore(folders).save(game_of("1. e4 e5 *"), "a"));
    EXPECT_EQ(GameStore(folders).restore().record.value().game.tree, game_of("1. e4 e5 *").tree);
}

TEST_F(Storage, a_damaged_game_is_kept_aside_and_read_as_far_as_it_goes) {
    test::write_file(home / "state/current.pgn", "1. e4 e5 2. N");
    const auto [record, problem] = GameStore(folders).restore();
    EXPECT_EQ(record.value().game.tree.size(), 3);
    EXPECT_THAT(problem.value().english(), HasSubstr("current-damaged.pgn"));
    EXPECT_EQ(test::contents_of(home / "state/current-damaged.pgn"), "1. e4 e5 2. N");
}

TEST_F(Storage, a_second_window_neither_takes_nor_overwrites_the_first_ones_game) {
    GameStore first(folders);
    ASSERT_TRUE(first.save(game_of("1. e4 *"), "first"));
    GameStore second(folders);
    EXPECT_FALSE(second.restore().record);
    ASSERT_TRUE(second.save(game_of("1. d4 *"), "second"));
    EXPECT_THAT(test::contents_of(home / "state/current.pgn"), HasSubstr("1. e4"));
    EXPECT_THAT(test::contents_of(home / "data/games/second.pgn"), HasSubstr("1. d4"));
}

TEST_F(Storage, a_game_that_cannot_be_put_away_is_not_overwritten_by_the_next) {
    GameStore store(folders);
    ASSERT_TRUE(store.save(game_of("1. e4 *"), "old"));
    test::write_file(home / "data", "a file where the folder should be");
    EXPECT_FALSE(store.archive(game_of("1. e4 *"), "old"));
    EXPECT_THAT(store.save(game_of("1. d4 *"), "new").error().english(), HasSubstr("old.pgn"));
    EXPECT_THAT(test::contents_of(home / "state/current.pgn"), HasSubstr("1. e4"));

    std::filesystem::remove(home / "data");
    EXPECT_TRUE(store.save(game_of("1. d4 *"), "new"));
    EXPECT_THAT(test::contents_of(home / "data/games/old.pgn"), HasSubstr("1. e4"));
}

TEST_F(Storage, saving_one_game_leaves_the_others_and_their_titles_as_they_were_written) {
    const std::string before = "Club night\n\n[White \"A\"]\n1. e4   e5 *\n\n";
    const std::string after = "Round two\n\n[White \"C\"]\n1. c4 Zz9 *\n";
    const std::string ours = "[White \"B\"]\n\n1. d4 d5 *\n\n";
    const std::string longer = pgn::write_game(game_of("[White \"B\"]\n1. d4 d5 2. c4 *"));
    test::write_file(home / "club.pgn", before + ours + after);
    EXPECT_EQ(save_game({home / "club.pgn", longer, pgn::write_game(game_of(ours))}), 2);
    EXPECT_EQ(test::contents_of(home / "club.pgn"), before + longer + after);
}

TEST_F(Storage, save_as_replaces_a_single_game_but_adds_to_a_collection) {
    const std::string game = pgn::write_game(game_of("1. d4 *"));
    test::write_file(home / "one.pgn", "1. e4 *");
    test::write_file(home / "two.pgn", "1. e4 *\n\n1. c4 *");
    EXPECT_EQ(save_game({.file = home / "one.pgn", .game = game, .may_replace = true}), 0);
    EXPECT_EQ(save_game({.file = home / "two.pgn", .game = game, .may_replace = true}), 2);
    EXPECT_EQ(test::contents_of(home / "one.pgn"), game);
    EXPECT_EQ(test::contents_of(home / "two.pgn"), "1. e4 *\n\n1. c4 *\n\n" + game);
}

TEST_F(Storage, a_game_that_someone_else_changed_in_the_file_is_not_replaced) {
    test::write_file(home / "one.pgn", "1. e4 e5 *");
    EXPECT_EQ(save_game({home / "one.pgn", pgn::write_game(game_of("1. e4 c5 *")),
                         pgn::write_game(game_of("1. e4 *"))}),
              1);
}

TEST_F(Storage, a_full_disk_is_reported) {
    EXPECT_THAT(save_game({"/dev/full", "1. e4 *"}).error().english(), HasSubstr("No space left"));
}

TEST_F(Storage, a_collection_lists_every_game_and_fetches_any_of_them) {
    std::string text;
    for (int i = 0; i < 3000; ++i) {
        text +=
            "[White \"P" + std::to_string(i) + "\"]\n1. e4 " + (i == 5 ? "e9" : "c5") + " 1-0\n\n";
    }
    test::write_file(home / "many.pgn", text);
    Collection collection({Shelf::Kind::file, home / "many.pgn"});
    ASSERT_TRUE(test::eventually([&] { return !collection.is_loading(); }));
    ASSERT_EQ(collection.games().size(), 3000);
    EXPECT_EQ(collection.games()[6].opening, "B20 Sicilian Defence");
    EXPECT_THAT(collection.games()[5].fault, HasSubstr("“e9” is not a move. (line 17)"));

    std::string white;
    QObject::connect(&collection, &Collection::fetched,
                     [&](const FetchedGame& game) { white = game.reading.game.tags.get("White"); });
    collection.fetch(2345);
    ASSERT_TRUE(test::eventually([&] { return !white.empty(); }));
    EXPECT_EQ(white, "P2345");
}

} // namespace
} // namespace champion::platform
