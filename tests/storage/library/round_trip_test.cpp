#include "chess/catalogue/packed_moves.h"
#include "library_fixture.h"
#include "storage/library/export.h"
#include "storage/library/records.h"

namespace champion::library {
namespace {

/// The user's own games are listed after the others.
std::map<std::string, Game> by_round(const std::vector<Game>& games) {
    std::map<std::string, Game> all;
    for (const Game& game : games) {
        all.emplace(game.tags.get("Round"), game);
    }
    return all;
}

class RoundTrip : public LibraryFixture {
protected:
    std::string exported() {
        must(export_games(library, must(find_games(library, {})), folder / "out.pgn"));
        return test::contents_of(folder / "out.pgn");
    }

    /// Every game goes to both volumes, duplicates too. It gives how many there were.
    std::size_t expect_whole(const std::vector<os::Path>& paths) {
        std::vector<Game> games;
        for (const os::Path& path : paths) {
            for (pgn::Reading& reading : pgn::read_all(test::contents_of(path))) {
                games.push_back(std::move(reading.game));
            }
        }
        must(library.write([&](const Transaction& files) {
            for (const Game& game : games) {
                const catalogue::Entry entry = catalogue::entry_of(game);
                add_game(files, VolumeId::own, entry);
                add_game(files, VolumeId::bulk, entry);
            }
        }));
        library.close();
        for (GameNumber number = 0; number < games.size(); ++number) {
            for (const VolumeId volume : catalogue::both_volumes) {
                EXPECT_EQ(must(load_game(library, {volume, number})).game, games[number]);
            }
        }
        return games.size();
    }
};

TEST_F(RoundTrip, games_come_out_whole_whether_imported_adopted_or_the_users_own) {
    const std::vector<Game> games = annotated_games(1, 1500);
    import_games(library, std::span(games).first(300));
    must(claim_name(library, {"Anna"}));
    import_games(library, std::span(games).subspan(300));
    ASSERT_GT(overview().users_games, 200U);
    library.close();
    const auto found = by_round(games_found(library));
    ASSERT_EQ(found.size(), games.size());
    for (const Game& game : games) {
        ASSERT_EQ(found.at(std::string(game.tags.get("Round"))), game);
    }
}

TEST_F(RoundTrip, an_export_is_the_same_games_as_pgn_and_adds_nothing_when_imported) {
    const std::vector<Game> games = annotated_games(2, 300);
    import_games(library, games);
    std::string expected;
    for (const Game& game : games) {
        pgn::append_game(expected, game);
    }
    ASSERT_TRUE(exported() == expected);
    const ImportReport again = import(expected);
    EXPECT_EQ(again.games.duplicates, 300);
    EXPECT_EQ(again.faulty, 0);
}

TEST_F(RoundTrip, a_cancelled_export_leaves_the_old_file) {
    import(club_game("1", "A", "B"));
    test::write_file(folder / "out.pgn", "old");
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(export_games(library, must(find_games(library, {})), folder / "out.pgn", {},
                              stop.get_token()));
    EXPECT_EQ(test::contents_of(folder / "out.pgn"), "old");
}

TEST_F(RoundTrip, notes_keep_the_spaces_and_braces_that_pgn_could_not) {
    Game game = game_from("1. e4 *");
    game.tree.edit_notes(NodeId::root).comment = "  two  spaces,\ta tab and {braces} ";
    must(put_game(library, "id", game));
    EXPECT_EQ(must(get_game(library, "id")), game);
}

TEST_F(RoundTrip, every_odd_file_of_our_cases_comes_out_whole) {
    std::vector<os::Path> paths;
    for (const char* cases : {"pgn", "files"}) {
        const std::filesystem::directory_iterator files(test::case_file(cases));
        paths.insert(paths.end(), begin(files), end(files));
    }
    EXPECT_GT(expect_whole(paths), 60U);
}

TEST_F(RoundTrip, real_games_from_lichess_and_chess_com_come_out_whole) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_GT(expect_whole({test::public_data("players/lichess.pgn"),
                            test::public_data("players/chesscom.pgn")}),
              600U);
}

/// Each version's sample has only the files that differ from the first's.
class StoredVersion : public RoundTrip, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(, StoredVersion, testing::Values("library-1", "library-2"));

TEST_P(StoredVersion, opens_whole) {
    const os::Path sample = test::case_file("formats/library-1");
    std::filesystem::copy(sample, library.folder());
    std::filesystem::copy(test::case_file("formats") / GetParam() / "own.sqlite", library.folder(),
                          std::filesystem::copy_options::overwrite_existing);
    EXPECT_EQ(must(check(library)), 6U);
    EXPECT_EQ(exported(), test::contents_of(sample / "games.pgn"));

    const catalogue::Overview all = overview();
    EXPECT_EQ(all.users_games, 3U);
    EXPECT_THAT(all.users_names, ElementsAre(catalogue::UsersName{"Zoë"}));
    EXPECT_THAT(all.accounts, ElementsAre(catalogue::Account{catalogue::Platform::lichess, "zoe"}));
    EXPECT_EQ(rounds_in("Club"), "1 2 3 4");
    EXPECT_EQ(all.collections.front().games, 2U);
    EXPECT_EQ(comment_of("2"), "Adopted.");
    EXPECT_EQ(stored("2").review, review_of({}, "").record);
    EXPECT_EQ(rounds({.filter = {.position = test::after("e4 d5 exd5")}}), "1");
    EXPECT_EQ(rounds({.filter = {.material = must(catalogue::parse_material("R v R"))}}), "4");
    EXPECT_EQ(rounds({.filter = {.text = "reti 2024", .time_class = catalogue::TimeClass::blitz}}),
              "1");
    EXPECT_EQ(import(exported(), "Again").games.added, 0);

    must(undo_deletion(library, all.deletions.at(0).id));
    EXPECT_EQ(rounds_in("Club"), "1 2 3 4 5");
}

TEST(StoredFormat, a_review_is_found_by_the_key_that_it_always_had) {
    EXPECT_EQ(line_key(catalogue::pack_line(test::line("e4 e5"))), -4712189769975557143);
}

} // namespace
} // namespace champion::library
