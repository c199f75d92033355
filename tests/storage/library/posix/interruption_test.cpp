// Kills and a full disk strike at a chosen one of SQLite's writes, so that they fall within
// transactions and a failure can be repeated.

#include "../library_fixture.h"

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace champion::library {
namespace {

/// While it lives, SQLite's writes are counted, and after so many the trouble begins.
class FailingDisk {
public:
    enum class Trouble : std::uint8_t { kill, no_room };

    explicit FailingDisk(std::size_t good_writes = SIZE_MAX, Trouble kind = Trouble::no_room) {
        writes = 0;
        limit = good_writes;
        trouble = kind;
        replace_write(reinterpret_cast<sqlite3_syscall_ptr>(&write_at));
    }
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk() { replace_write(nullptr); }

    static inline std::size_t writes = 0;

private:
    static void replace_write(sqlite3_syscall_ptr function) {
        sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
        for (const char* name : {"pwrite", "pwrite64"}) {
            files->xSetSystemCall(files, name, function);
        }
    }

    static ssize_t write_at(int file, const void* bytes, std::size_t size, off_t offset) {
        if (writes++ < limit) {
            return pwrite(file, bytes, size, offset);
        }
        if (trouble == Trouble::kill) {
            std::ignore = pwrite(file, bytes, size / 2, offset);
            raise(SIGKILL);
        }
        errno = ENOSPC;
        return -1;
    }

    static inline std::size_t limit = 0;
    static inline Trouble trouble{};
};

pid_t start_child(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            work();
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}\n", error.what());
            _exit(1);
        }
        _exit(0);
    }
    return child;
}

int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

/// Each thing that the user could miss.
using Contents = std::set<std::string>;

Contents contents_of(Library& library) {
    Contents contents;
    const catalogue::Overview overview = must(overview_of(library));
    for (const catalogue::Collection& collection : overview.collections) {
        for (const GameId id : must(find_games(library, {.collection = collection.id}))) {
            const StoredGame found = must(load_game(library, id));
            const std::string text = pgn::write_game(found.game);
            EXPECT_TRUE(contents.insert(name_of(collection).english() + ": " + text).second)
                << text;
            if (found.review) {
                contents.insert("A review of " + text);
            }
        }
    }
    for (const catalogue::UsersName& each : overview.users_names) {
        contents.insert("The name " + each.name);
    }
    return contents;
}

/// What a user does. Each can be done again after it was cut short.
using Step = std::function<void(Library&)>;

Step importing(std::uint64_t seed, int first_round, const char* collection) {
    std::string pgn;
    for (const Game& game : annotated_games(seed, 12, first_round)) {
        pgn::append_game(pgn, game);
    }
    return [=](Library& library) { import_text(library, pgn, collection); };
}

void claim_anna(Library& library) {
    must(claim_name(library, {"Anna"}));
}

std::vector<Step> imports() {
    return {importing(1, 0, "Club"), claim_anna, importing(2, 100, "Club"), importing(1, 0, "Open"),
            importing(3, 200, "Open")};
}

std::vector<Step> edits() {
    const auto first_of_reti = [](Library& library) {
        const Query query{.filter = {.player = "reti"}, .order = {catalogue::Column::black}};
        return must(load_game(library, must(find_games(library, query)).at(0)));
    };
    const Step annotate = [=](Library& library) {
        StoredGame found = first_of_reti(library);
        found.game.tree.edit_notes(NodeId::root).comment = "Mine.";
        must(put_game(library, found.id, found.game));
    };
    const Step review = [=](Library& library) {
        const StoredGame found = first_of_reti(library);
        must(store_review(library, review_of(found.game, found.id)));
    };
    const Step play = [](Library& library) {
        must(put_game(library, "played", game_from(club_game("1", "A", "B"))));
    };
    const Step delete_wins = [](Library& library) {
        const Query wins{.filter = {.outcome = catalogue::Outcome::white_won}};
        must(delete_games(library, std::nullopt, must(find_games(library, wins))));
    };
    const Step undo = [](Library& library) {
        for (const catalogue::Deletion& each : must(overview_of(library)).deletions) {
            must(undo_deletion(library, each.id));
        }
    };
    const Step purge_all = [](Library& library) { must(purge(library, std::chrono::seconds(0))); };
    return {importing(4, 0, "Club"),
            annotate,
            claim_anna,
            review,
            play,
            delete_wins,
            undo,
            delete_wins,
            purge_all};
}

/// The files are written by steps of their own, which no write of SQLite's falls within.
std::vector<Step> migration() {
    const auto write_files = [](int first) {
        return [first](Library& library) {
            for (int number = first; number < first + 8; ++number) {
                test::write_file(library.folder() / fmt::format("games/{}.pgn", number),
                                 club_game(std::to_string(number), "A", "B"));
            }
        };
    };
    const Step move_in = [](Library& library) {
        must(move_in_past_games(library, library.folder() / "games", library.folder() / "kept"));
    };
    return {write_files(0), move_in, write_files(100), move_in};
}

/// Knows what the library holds after each step if nothing goes wrong.
class Script {
public:
    explicit Script(std::vector<Step> steps) : steps_(std::move(steps)) {
        const test::ScratchFolder folder;
        Library watched(folder / "watched", sqlite::Durability::scratch);
        for (const Step& step : steps_) {
            step(watched);
            after_.push_back(contents_of(watched));
        }
        after_.push_back(after_.back());
        const FailingDisk disk;
        Library counted(folder / "counted", sqlite::Durability::scratch);
        run(counted, 0, [] {});
        counted.close();
        writes_ = FailingDisk::writes;
    }

    std::size_t writes() const { return writes_; }

    void run(Library& library, std::size_t first, const std::function<void()>& acknowledge) const {
        for (const Step& step : std::span(steps_).subspan(first)) {
            step(library);
            acknowledge();
        }
    }

    /// Only the step that was cut short may be half done, and doing it again finishes it.
    void expect_nothing_lost(Library& library, std::size_t acknowledged) const {
        ASSERT_EQ(error_of(check(library)), "");
        const Contents found = contents_of(library);
        const Contents& before = after_[acknowledged];
        const Contents& after = after_[acknowledged + 1];
        for (const std::string& each : before) {
            ASSERT_TRUE(found.contains(each) || !after.contains(each)) << "Lost: " << each;
        }
        for (const std::string& each : found) {
            ASSERT_TRUE(before.contains(each) || after.contains(each)) << "Stray: " << each;
        }
        run(library, acknowledged, [] {});
        ASSERT_EQ(contents_of(library), after_.back());
    }

private:
    std::vector<Step> steps_;
    std::vector<Contents> after_{{}};
    std::size_t writes_ = 0;
};

void survive_kills(const Script& script, std::size_t wanted) {
    ASSERT_GT(script.writes(), wanted);
    std::size_t kills = 0;
    // An import's batches go by the clock, so a run may end a few writes early and escape.
    for (std::size_t round = 0; kills < wanted && !testing::Test::HasFailure(); ++round) {
        const std::size_t good_writes = round % wanted * script.writes() / wanted;
        SCOPED_TRACE(fmt::format("after {} writes", good_writes));
        const test::ScratchFolder folder;
        Library library(folder / "library", sqlite::Durability::scratch);
        const int status = status_of(start_child([&] {
            const FailingDisk disk(good_writes, FailingDisk::Trouble::kill);
            std::string ticks;
            script.run(library, 0, [&] { test::write_file(folder / "done", ticks += 'x'); });
            library.close();
        }));
        ASSERT_TRUE(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
        kills += status == 0 ? 0 : 1;
        script.expect_nothing_lost(library, test::contents_of(folder / "done").size());
    }
}

TEST(Kills, eighty_during_imports_lose_nothing_that_was_acknowledged) {
    survive_kills(Script(imports()), 80);
}

TEST(Kills, eighty_during_edits_lose_nothing_that_was_acknowledged) {
    survive_kills(Script(edits()), 80);
}

TEST(Kills, forty_while_past_games_move_in_lose_none_of_them) {
    survive_kills(Script(migration()), 40);
}

TEST(FullDisk, is_reported_loses_nothing_and_is_forgotten_once_there_is_room) {
    int failures = 0;
    for (const Script& script : {Script(imports()), Script(edits()), Script(migration())}) {
        for (std::size_t round = 0; round < 15; ++round) {
            const test::ScratchFolder folder;
            Library library(folder / "library", sqlite::Durability::scratch);
            std::size_t acknowledged = 0;
            try {
                const FailingDisk disk(round * script.writes() / 15);
                script.run(library, 0, [&] { ++acknowledged; });
            } catch (const std::runtime_error& error) {
                ++failures;
                EXPECT_THAT(error.what(), HasSubstr("the disk is full"));
                EXPECT_EQ(library.damaged_file(), "");
            }
            script.expect_nothing_lost(library, acknowledged);
        }
    }
    EXPECT_GT(failures, 30);
}

using LimitOnFileSize = LibraryFixture;

TEST_F(LimitOnFileSize, stops_an_import_and_leaves_the_earlier_games) {
    import(club_game("1", "A", "B"));
    library.close();
    const pid_t child = start_child([this] {
        const rlimit limit{100'000, 100'000};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::ignore = signal(SIGXFSZ, SIG_IGN);
        MergeCounts counts;
        const std::array entries{catalogue::entry_of(game_from(club_game("2", "C", "D")))};
        const auto merged = merge_games(library, collection("Club"), entries, counts);
        _exit(error_of(merged).find("imported.sqlite") != std::string::npos ? 0 : 1);
    });
    EXPECT_EQ(status_of(child), 0);
    EXPECT_EQ(rounds(), "1");
}

using ThreeProcesses = LibraryFixture;

TEST_F(ThreeProcesses, that_make_and_fill_one_library_at_once_lose_and_double_nothing) {
    const std::vector<Game> games = annotated_games(5, 200);
    const auto work = [&](int window) {
        for (std::size_t first = 0; first < games.size(); first += 20) {
            import_games(library, std::span(games).subspan(first, 20), "Club");
            const std::string id = fmt::format("window-{}-{}", window, first);
            must(put_game(library, id, game_from(club_game(id, "A", "B"))));
            must(explore(library, {}));
            if (first == 100) {
                claim_anna(library);
            }
        }
    };
    std::vector<pid_t> children;
    for (const int window : {1, 2, 3}) {
        children.push_back(start_child([&] { work(window); }));
    }
    for (const pid_t child : children) {
        EXPECT_EQ(status_of(child), 0);
    }
    EXPECT_EQ(overview().games, 230U);
    EXPECT_EQ(overview().collections.size(), 3U);
    EXPECT_EQ(overview().collections.back().games, 200U);
    EXPECT_EQ(overview().users_names.size(), 1U);
}

} // namespace
} // namespace champion::library
