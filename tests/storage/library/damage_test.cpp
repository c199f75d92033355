#include "library_fixture.h"
#include "storage/library/schema.h"

namespace champion::library {
namespace {

class Damage : public LibraryFixture {
protected:
    /// Game 1 is the user's and has a review. Game 2 has their notes, and game 4 is deleted.
    void fill() {
        import(club_game("1", "Anna", "B") + club_game("2", "C", "D") + club_game("3", "E", "F") +
               club_game("4", "G", "H"));
        must(claim_name(library, {"Anna"}));
        comment_on("2", "Mine.");
        must(store_review(library, review_of(stored("1").game, stored("1").id)));
        must(delete_games(library, std::nullopt, std::array{id_of("4")}));
        change(VolumeId::own, "INSERT INTO accounts VALUES (2, 'anna', 0, 'bookmark')");
    }

    os::Path file(VolumeId volume) const { return library.folder() / file_name_of(volume); }

    void change(VolumeId volume, const char* sql) {
        library.close();
        sqlite::Database(file(volume), schema_of(volume), sqlite::Durability::scratch).run(sql);
    }

    void edit_bytes(VolumeId volume, const std::function<void(std::string&)>& edit) {
        library.close();
        std::string bytes = test::contents_of(file(volume));
        edit(bytes);
        test::write_file(file(volume), bytes);
    }

    /// It gives how many games were salvaged.
    std::size_t expect_reported_and_kept(VolumeId volume) {
        const std::string before = test::contents_of(file(volume));
        EXPECT_THAT(error_of(check(library)), HasSubstr(file(volume).string() + " is damaged"));
        const Repair repaired = must(repair(library));
        EXPECT_TRUE(test::contents_of(repaired.kept_as) == before);
        EXPECT_EQ(error_of(check(library)), "");
        return repaired.salvaged;
    }
};

TEST_F(Damage, a_file_that_is_no_library_is_reported_kept_and_replaced) {
    for (const char* junk : {"", "S", "This is no database, though it is long enough to be one."}) {
        for (const VolumeId volume : catalogue::both_volumes) {
            edit_bytes(volume, [&](std::string& bytes) { bytes = junk; });
            EXPECT_EQ(expect_reported_and_kept(volume), 0U);
        }
    }
}

TEST_F(Damage, a_database_with_other_tables_is_not_written_to) {
    for (const char* sql : {"PRAGMA user_version = 0", "DROP TABLE segments"}) {
        import(club_game("1", "A", "B"));
        change(VolumeId::bulk, sql);
        EXPECT_EQ(expect_reported_and_kept(VolumeId::bulk), 1U);
    }
}

TEST_F(Damage, a_library_from_a_newer_version_is_left_alone_and_not_offered_for_repair) {
    fill();
    change(VolumeId::own, "PRAGMA user_version = 99");
    const std::string before = test::contents_of(file(VolumeId::own));
    EXPECT_THAT(error_of(put_game(library, "id", {})), HasSubstr("newer version"));
    EXPECT_FALSE(repair(library));
    EXPECT_TRUE(test::contents_of(file(VolumeId::own)) == before);
    std::filesystem::remove_all(library.folder());
}

TEST_F(Damage, to_the_imported_games_leaves_the_users_own_in_use) {
    fill();
    const StoredGame mine = stored("2");
    edit_bytes(VolumeId::bulk, [](std::string& bytes) { bytes.resize(1000); });
    must(put_game(library, mine.id, mine.game));
    must(put_game(library, "played", game_from(club_game("5", "I", "J"))));
    expect_reported_and_kept(VolumeId::bulk);
    EXPECT_EQ(rounds(), "1 2 5");
    import(club_game("3", "E", "F"));
    EXPECT_EQ(rounds_in("Club"), "1 2 3");
}

TEST_F(Damage, to_either_copy_of_the_users_games_loses_nothing) {
    fill();
    const catalogue::Overview before = overview();
    for (const char* sql : {"DELETE FROM blobs", "DELETE FROM blobs WHERE kind = 0",
                            "UPDATE games SET pgn = 'x'", "DELETE FROM games"}) {
        change(VolumeId::own, sql);
        EXPECT_EQ(expect_reported_and_kept(VolumeId::own), 2U) << sql;
        EXPECT_EQ(overview(), before) << sql;
        EXPECT_EQ(comment_of("2"), "Mine.");
        EXPECT_EQ(stored("1").game.tags.get("White"), "Anna");
        EXPECT_TRUE(stored("1").review);
    }
}

TEST_F(Damage, repair_doubles_no_adopted_game_and_keeps_a_deletion_undoable) {
    fill();
    change(VolumeId::bulk, "DELETE FROM volume");
    EXPECT_EQ(expect_reported_and_kept(VolumeId::bulk), 2U);
    EXPECT_EQ(rounds_in("Club"), "1 2 3");
    must(undo_deletion(library, overview().deletions.at(0).id));
    EXPECT_EQ(rounds_in("Club"), "1 2 3 4");
}

TEST_F(Damage, games_whose_collection_is_lost_are_given_one) {
    fill();
    change(VolumeId::bulk, "UPDATE memberships SET games = 'x' WHERE deletion = 0");
    expect_reported_and_kept(VolumeId::bulk);
    EXPECT_EQ(rounds_in("Recovered"), "3");

    edit_bytes(VolumeId::own, [](std::string& bytes) { bytes.clear(); });
    expect_reported_and_kept(VolumeId::own);
    EXPECT_EQ(rounds_in("Recovered"), "3");
    must(undo_deletion(library, overview().deletions.at(0).id));
    EXPECT_EQ(rounds_in("Recovered (2)"), "4");
}

TEST_F(Damage, a_bad_block_costs_only_its_own_games_and_importing_again_brings_them_back) {
    const std::vector<Game> games = annotated_games(6, 1100);
    import_games(library, games);
    change(VolumeId::bulk,
           "UPDATE blobs SET bytes = substr(bytes, 1, 99) WHERE kind = 3 AND key = 0");
    EXPECT_EQ(expect_reported_and_kept(VolumeId::bulk), 1100U - 1024);
    EXPECT_EQ(import_games(library, games).added, 1024);
}

TEST_F(Damage, a_file_that_is_cut_short_gives_up_the_games_before_the_cut) {
    must(claim_name(library, {"Anna"}));
    std::vector<Game> games = annotated_games(7, 200);
    for (Game& game : games) {
        game.tags.set("White", "Anna");
    }
    import_games(library, games);
    edit_bytes(VolumeId::own, [](std::string& bytes) { bytes.resize(bytes.size() * 2 / 3); });
    EXPECT_GT(expect_reported_and_kept(VolumeId::own), 100U);
}

TEST_F(Damage, rows_beyond_a_bad_page_are_salvaged) {
    for (int number = 0; number < 100; ++number) {
        const std::string moves = '{' + std::string(300, 'x') + "} 1. e4 *";
        must(put_game(library, std::to_string(number), game_from(club_game("1", "A", "B", moves))));
    }
    change(VolumeId::own, "DELETE FROM blobs");
    edit_bytes(VolumeId::own, [](std::string& bytes) {
        bytes.replace(bytes.find("xxxxxxxx", bytes.size() / 2) / 4096 * 4096, 4096, 4096, '\0');
    });
    EXPECT_THAT(expect_reported_and_kept(VolumeId::own),
                testing::AllOf(testing::Ge(88), testing::Lt(100)));
}

#ifdef _WIN32 // It lets no open file move.
TEST_F(Damage, a_repair_waits_until_no_other_window_has_the_library_open) {
    fill();
    change(VolumeId::own, "UPDATE games SET pgn = 'x'");
    Library other(library.folder(), sqlite::Durability::scratch);
    must(overview_of(other));
    ASSERT_FALSE(check(library));
    EXPECT_FALSE(repair(library));
    other.close();
    expect_reported_and_kept(VolumeId::own);
}
#else
TEST_F(Damage, a_window_that_was_open_during_a_repair_writes_to_the_new_file) {
    fill();
    change(VolumeId::own, "UPDATE games SET pgn = 'x'");
    Library other(library.folder(), sqlite::Durability::scratch);
    must(overview_of(other));
    expect_reported_and_kept(VolumeId::own);
    must(put_game(other, "played", game_from(club_game("5", "I", "J"))));
    other.close();
    EXPECT_EQ(rounds(), "1 2 3 5");
}
#endif

void spoil(Random& random, std::string& bytes) {
    std::size_t at = random.below(bytes.size());
    while (bytes[at] == 0) { // Much of a page is empty.
        at = random.below(bytes.size());
    }
    const std::size_t kind = random.below(6);
    if (kind == 0) {
        bytes.resize(at);
    }
    for (std::size_t end = std::min(at + (kind < 3 ? 200 : 1), bytes.size()); at < end; ++at) {
        bytes[at] = static_cast<char>(bytes[at] ^ (1 + random.below(255)));
    }
}

TEST_F(Damage, anywhere_is_harmless_or_reported_and_no_game_ever_comes_out_changed) {
    fill();
    import_games(library, annotated_games(8, 30, 100));
    std::set<std::string> sound;
    const auto moves_of = [](const Game& game) { // Repair may have lost the names.
        return pgn::write_game({.tree = game.tree, .result = game.result});
    };
    for (const Game& game : games_found(library)) {
        sound.insert(moves_of(game));
    }
    library.close();
    std::filesystem::copy(library.folder(), folder / "sound");

    Random random(9);
    int repairs = 0;
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        library.close();
        std::filesystem::remove_all(library.folder());
        std::filesystem::copy(folder / "sound", library.folder());
        const VolumeId volume = random.pick(catalogue::both_volumes);
        edit_bytes(volume, [&](std::string& bytes) { spoil(random, bytes); });

        // The user may get this far before anything is noticed.
        std::ignore = overview_of(library);
        std::ignore = explore(library, {});
        std::ignore =
            find_games(library, {.filter = {.text = "a"}, .order = {catalogue::Column::accuracy}});
        if (!check(library) && !library.damaged_file().empty()) {
            expect_reported_and_kept(volume);
            ++repairs;
        }
        for (const Game& game : check(library) ? games_found(library) : std::vector<Game>()) {
            EXPECT_TRUE(sound.contains(moves_of(game))) << moves_of(game);
        }
    }
    EXPECT_GT(repairs, 50);
    library.close();
    std::filesystem::remove_all(library.folder());
}

TEST(Migration, leads_an_old_file_through_each_version_or_leaves_it_as_it_was) {
    const test::ScratchFolder folder;
    const auto open = [&](std::vector<const char*> steps) {
        return sqlite::Database(folder / "a.sqlite", {steps}, sqlite::Durability::scratch);
    };
    const char* first = "CREATE TABLE t (n); INSERT INTO t VALUES (1)";
    const char* second = "UPDATE t SET n = n + 1";
    open({first});
    EXPECT_THROW(open({first, "UPDATE t SET n = 9; SELECT * FROM missing"}), sqlite::Failure);
    EXPECT_EQ(open({first, second, "UPDATE t SET n = n * 10"}).integer("SELECT n FROM t"), 20);
    EXPECT_THROW(open({first, second}), sqlite::Failure);
}

} // namespace
} // namespace champion::library
